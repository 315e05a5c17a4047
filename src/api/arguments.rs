//! Checks JavaScript's values and turns them into Rust's.

use std::ops::Range;

use baton::{
    Fault, Items, Problem, boundary, chain,
    fault::{Cause, List},
    limits::Limit,
};
use js_sys::{Array, ArrayBuffer, Function, JsString, Reflect, Symbol, Uint8Array};
use wasm_bindgen::prelude::*;

/// Few enough that they are still in the processor's cache when they are joined and encoded.
const ITEMS_PER_CROSSING: usize = 4096;

#[wasm_bindgen]
extern "C" {
    // js-sys lets these methods' exceptions fly through wasm, which would leak its memory.
    type Catching;

    #[wasm_bindgen(method, catch)]
    fn slice(this: &Catching, start: usize, end: usize) -> Result<Catching, JsValue>;

    #[wasm_bindgen(method, catch)]
    fn join(this: &Catching, separator: &JsString) -> Result<JsString, JsValue>;

    #[wasm_bindgen(method, catch, js_name = forEach)]
    fn for_each(this: &Catching, visit: &Function, receiver: &Function) -> Result<(), JsValue>;

    #[wasm_bindgen(thread_local_v2, js_namespace = ["Function", "prototype"], js_name = call)]
    static CALL: Function;

    #[wasm_bindgen(thread_local_v2, js_namespace = ["String", "prototype"], js_name = valueOf)]
    static STRING_VALUE: Function;

    #[wasm_bindgen(thread_local_v2, static_string)]
    static LINE_BREAK: JsString = "\n";
}

pub fn bad_argument(message: impl Into<String>) -> Cause {
    Cause::BadArgument(message.into())
}

pub fn n(value: &JsValue) -> Result<u32, Fault> {
    let number = value
        .as_f64()
        .ok_or_else(|| bad_argument("n must be a number."))?;
    // JavaScript writes a huge whole number with an exponent, which would read as no number.
    if number.is_finite() {
        Limit::People.check(number as usize)?;
    }
    let written = js_sys::Number::from(number).to_string_with_radix(10);
    chain::parse_n(&written.map(String::from).unwrap_or_default())
}

/// The solution of `problem` that `value` names, if it is given.
pub fn solution<S>(
    value: &JsValue,
    problem: Problem,
    from_id: fn(&str) -> Option<S>,
) -> Result<Option<S>, Fault> {
    if value.is_undefined() {
        return Ok(None);
    }
    let solution = value.as_string().and_then(|id| from_id(&id));
    solution.map(Some).ok_or_else(|| {
        let ids: Vec<_> = problem
            .solutions()
            .iter()
            .map(|solution| solution.id())
            .collect();
        bad_argument(format!("The solution must be one of: {}.", ids.join(", "))).into()
    })
}

/// `value` if it is a `Uint8Array`, even one from another frame, which `instanceof` would miss.
pub fn bytes(value: &JsValue) -> Option<&Uint8Array> {
    let tag = || {
        Reflect::get(value, &Symbol::to_string_tag())
            .ok()?
            .as_string()
    };
    let is_bytes = ArrayBuffer::is_view(value) && tag()? == "Uint8Array";
    is_bytes.then(|| value.unchecked_ref())
}

/// An array, of a length within its limit, that should hold strings.
pub struct Strings<'a> {
    array: &'a Array,
    list: List,
}

impl<'a> Strings<'a> {
    pub fn new(value: &'a JsValue, list: List) -> Result<Self, Fault> {
        let array = value.dyn_ref::<Array>();
        let array = array
            .ok_or_else(|| bad_argument(format!("{} must be an array of strings.", list.id())))?;
        list.limit().check(array.length() as usize)?;
        Ok(Self { array, list })
    }

    pub fn len(&self) -> usize {
        self.array.length() as usize
    }

    pub fn items(&self) -> Result<Items, Fault> {
        self.items_from(&self.lines()?)
    }

    /// The strings joined by line breaks. A call across the boundary costs more than a calling
    /// does, so the engine's own loops check and join them, and they cross in bulk.
    pub fn lines(&self) -> Result<String, Fault> {
        let mut lines = String::new();
        for start in (0..self.len()).step_by(ITEMS_PER_CROSSING) {
            let Ok(joined) = self.join(start..start + ITEMS_PER_CROSSING) else {
                self.one_by_one()?;
                return Err(bad_argument(format!("{} could not be read.", self.list.id())).into());
            };
            if start > 0 {
                lines.push('\n');
            }
            lines.push_str(&boundary::string(&joined)?);
            Limit::InputBytes.check(lines.len())?;
        }
        Ok(lines)
    }

    /// Throws if an item in `range` is no string.
    fn join(&self, range: Range<usize>) -> Result<JsString, JsValue> {
        let array = self.array.unchecked_ref::<Catching>();
        let part = array.slice(range.start, range.end)?;
        // This is `String.prototype.valueOf.call(item)` for each, which throws on other types.
        CALL.with(|call| STRING_VALUE.with(|value| part.for_each(call, value)))?;
        LINE_BREAK.with(|line_break| part.join(line_break))
    }

    /// The items, given their [`lines`](Self::lines).
    pub fn items_from(&self, lines: &str) -> Result<Items, Fault> {
        let items: Items = lines.split('\n').take(self.len() + 1).collect();
        // An item may hold a line break itself, and a hole in the array joins as an empty line.
        if items.len() == self.len() && items.iter().all(|item| !item.is_empty()) {
            Ok(items)
        } else {
            self.one_by_one()
        }
    }

    fn one_by_one(&self) -> Result<Items, Fault> {
        let mut items = Items::new();
        for index in 0..self.len() {
            let item = Reflect::get_u32(self.array, index as u32)
                .ok()
                .and_then(|item| item.as_string());
            items.push(
                &item.ok_or_else(|| bad_argument("It must be a string.").at(self.list, index))?,
            );
            Limit::InputBytes.check(items.bytes())?;
        }
        Ok(items)
    }
}
