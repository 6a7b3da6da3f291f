use std::fmt;
use std::num::ParseIntError;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// Declares a 64-bit name that is written as 16 hexadecimal digits.
macro_rules! id {
    ($(#[$doc:meta])* $type:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        #[serde(try_from = "String", into = "String")]
        pub struct $type(pub u64);

        impl fmt::Display for $type {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                write!(f, "{:016x}", self.0)
            }
        }

        impl FromStr for $type {
            type Err = ParseIntError;

            fn from_str(text: &str) -> Result<Self, ParseIntError> {
                u64::from_str_radix(text, 16).map($type)
            }
        }

        impl TryFrom<String> for $type {
            type Error = ParseIntError;

            fn try_from(text: String) -> Result<Self, ParseIntError> {
                text.parse()
            }
        }

        impl From<$type> for String {
            fn from(id: $type) -> String {
                id.to_string()
            }
        }
    };
}

id! {
    /// Names a game on every device that has it. It is drawn at random.
    GameId
}

id! {
    /// Names a person on every device that knows them. It is drawn at random, and never used again.
    PersonId
}

id! {
    /// A hash that is stored, and so must be the same in every release: FNV-1a.
    Fingerprint
}

impl Fingerprint {
    pub fn of(parts: &[&str]) -> Fingerprint {
        let bytes = parts.iter().flat_map(|part| part.bytes().chain([0]));
        let mix = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        Fingerprint(bytes.fold(0xcbf2_9ce4_8422_2325, mix))
    }
}

impl GameId {
    /// Another id, the same wherever it is worked out from this one and `purpose`.
    #[must_use]
    pub fn derive(self, purpose: &str) -> GameId {
        GameId(Fingerprint::of(&[&self.to_string(), purpose]).0)
    }
}

impl PersonId {
    /// Another id, the same wherever it is worked out from this one and `purpose`.
    #[must_use]
    pub fn derive(self, purpose: &str) -> PersonId {
        PersonId(GameId(self.0).derive(purpose).0)
    }
}
