//! Under which names rooms are reached, and from where.

use std::net::{IpAddr, SocketAddr};

use axum::http::Uri;
use if_addrs::{IfAddr, get_if_addrs};
use parlour_words::{msg, quoted};

use crate::refusal::Result;

/// Nobody on the internet can own a name that ends in one of these.
const LOCAL_ENDINGS: [&str; 6] = ["localhost", "local", "lan", "home.arpa", "internal", "test"];

/// The address that a proxy in front gives the rooms.
#[derive(Clone)]
pub(in crate::server) struct Origin {
    /// The origin as a browser names it in its `Origin` header.
    pub(super) header: String,
    pub(super) name: String,
    /// The address of the page, which ends in a slash.
    pub(super) address: String,
}

impl Origin {
    pub(in crate::server) fn parse(text: &str) -> Result<Self> {
        let read = || {
            let uri: Uri = text.parse().ok()?;
            let (scheme, name) = (uri.scheme_str()?, uri.host()?.to_ascii_lowercase());
            let usual_port = [("http", 80), ("https", 443)].iter().find(|one| one.0 == scheme)?.1;
            let port = uri.port_u16().filter(|&port| port != usual_port);
            let port = port.map(|port| format!(":{port}")).unwrap_or_default();
            let header = format!("{scheme}://{name}{port}");
            let address = format!("{header}{}/", uri.path().trim_end_matches('/'));
            Some(Self { header, name, address })
        };
        read().ok_or_else(|| msg!(host_bad_origin, text = quoted(text)))
    }
}

/// A `Host` header without its port.
pub(super) fn name_in(host: &str) -> String {
    let name = match host.rsplit_once(':') {
        Some((name, port)) if !port.ends_with(']') => name,
        _ => host,
    };
    name.to_ascii_lowercase()
}

fn address_in(name: &str) -> Option<IpAddr> {
    name.trim_matches(['[', ']']).parse().ok()
}

/// Whether a host name is one that no site on the internet can own. Such a site could point a name
/// of its own at this computer, and so pass for its page.
pub(super) fn is_local_name(name: &str) -> bool {
    let is_under =
        |ending: &&str| name.strip_suffix(ending).is_some_and(|rest| rest.ends_with('.'));
    let is_one_word = !name.is_empty() && !name.contains('.');
    address_in(name).is_some() || is_one_word || LOCAL_ENDINGS.iter().any(is_under)
}

/// Whether a name would lead any other device to itself.
pub(super) fn means_this_computer(name: &str) -> bool {
    let is_own = |address: IpAddr| address.is_loopback() || address.is_unspecified();
    name == "localhost" || address_in(name).is_some_and(is_own)
}

/// Whether a device is on a private network, or on one that this computer is on.
pub(super) fn is_on_local_network(peer: IpAddr) -> bool {
    let peer = peer.to_canonical();
    let is_private = match peer {
        IpAddr::V4(peer) => peer.is_private() || peer.is_link_local(),
        IpAddr::V6(peer) => peer.is_unique_local() || peer.is_unicast_link_local(),
    };
    let is_neighbour = |own: &IfAddr| match (own, peer) {
        (IfAddr::V4(own), IpAddr::V4(peer)) => own.ip & own.netmask == peer & own.netmask,
        (IfAddr::V6(own), IpAddr::V6(peer)) => own.ip & own.netmask == peer & own.netmask,
        _ => false,
    };
    let networks = || get_if_addrs().unwrap_or_default();
    peer.is_loopback() || is_private || networks().iter().any(|one| is_neighbour(&one.addr))
}

/// The pages at which other devices may find a listener, with the likeliest first.
pub(super) fn pages_of(listener: SocketAddr) -> Vec<String> {
    let mut addresses = vec![listener.ip()];
    if listener.ip().is_unspecified() {
        let networks = get_if_addrs().unwrap_or_default();
        let usable = networks.iter().filter(|one| !one.is_loopback() && !one.is_link_local());
        addresses = usable.map(|one| one.ip()).filter(IpAddr::is_ipv4).collect();
        addresses.sort_by_key(|address| rank(*address));
    }
    let page = |address| format!("http://{}/", SocketAddr::new(address, listener.port()));
    addresses.into_iter().map(page).collect()
}

/// Where an address comes in the list of pages, the lowest first. Homes and schools mostly use the
/// first two ranges, and containers and tunnels the others.
fn rank(address: IpAddr) -> usize {
    let text = address.to_string();
    ["192.168.", "10."].iter().position(|start| text.starts_with(start)).unwrap_or(2)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_origin_is_written_as_a_browser_writes_it() {
        let origin = Origin::parse("https://Games.School.example:443/parlour").unwrap();
        assert_eq!(origin.header, "https://games.school.example");
        assert_eq!(origin.address, "https://games.school.example/parlour/");
        assert!(
            ["games.school.example", "ftp://a.example"]
                .map(Origin::parse)
                .iter()
                .all(Result::is_err)
        );
    }

    #[test]
    fn only_devices_nearby_are_local() {
        let is_local = |text: &str| is_on_local_network(text.parse().unwrap());
        assert!(
            ["192.168.1.7", "10.2.3.4", "::ffff:10.0.0.1", "fe80::1"].into_iter().all(is_local)
        );
        assert!(!["203.0.113.9", "2001:db8::1"].into_iter().any(is_local));
    }
}
