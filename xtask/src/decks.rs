//! The built-in decks, laid out beforehand so that a game of Dobble need not wait for the deck maker.

use anyhow::{Context, Result};
use parlour_api::Api;
use serde_json::{Value, json};

use crate::files::Files;

/// The sizes that the page offers.
const PER_CARD: [usize; 3] = [4, 6, 8];

/// Each as the page's type `Packed`.
pub(crate) fn built_in() -> Result<Files> {
    let api = Api::default();
    let ask = |task: Value| {
        let reply = api.handle(json!({ "op": "maker", "task": task }).to_string().as_bytes());
        serde_json::from_str::<Value>(&reply)?.get("ok").cloned().context(reply)
    };
    let list = |value: &Value| value.as_array().cloned().unwrap_or_default();
    let file = |per_card: usize| {
        let design = json!({ "wish": { "per_card": per_card }, "seed": 1 });
        let deck = ask(json!({ "do": "plan", "design": design, "sheets": {} }))?["deck"].take();
        let cards = (0..list(&deck["cards"]).len())
            .map(|index| {
                ask(json!({ "do": "card", "design": design, "index": index, "shuffle": 0 }))
            })
            .collect::<Result<Vec<_>>>()?;
        let looks: Vec<Value> = list(&deck["looks"]).iter().flat_map(list).collect();
        let faces = ask(json!({ "do": "faces", "looks": looks }))?;
        let packed = json!({ "deck": deck, "cards": cards, "faces": faces });
        Ok((format!("decks/{per_card}.json"), packed.to_string().into()))
    };
    PER_CARD.into_iter().map(file).collect()
}
