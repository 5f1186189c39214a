// The memoised program that a contest programmer would write for the sum of Wythoff's values below 200.
#include <iostream>
#include <map>
#include <set>

std::map<std::pair<int, int>, int> known;

int value(int a, int b) {
    auto found = known.find({a, b});
    if (found != known.end()) return found->second;
    std::set<int> reached;
    for (int k = 1; k <= a; k++) reached.insert(value(a - k, b));
    for (int k = 1; k <= b; k++) reached.insert(value(a, b - k));
    for (int k = 1; k <= a && k <= b; k++) reached.insert(value(a - k, b - k));
    int least = 0;
    while (reached.count(least)) least++;
    return known[{a, b}] = least;
}

int main() {
    long sum = 0;
    for (int a = 0; a < 200; a++)
        for (int b = 0; b < 200; b++) sum += value(a, b);
    std::cout << sum << "\n";
}
