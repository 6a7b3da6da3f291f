//! A WebRTC session description is about 660 bytes, which makes a dense QR code. Only its
//! credentials and addresses differ between phones, so a [`Code`] holds those and rebuilds the rest.

#![forbid(unsafe_code)]

use std::fmt;

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD as BASE64;

/// What comes before a code in a link's fragment.
pub const LINK_PART: &str = "pair=";
const MAX_ADDRESSES: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CodeKind {
    Invitation,
    Answer,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Code {
    pub kind: CodeKind,
    user: String,
    password: String,
    fingerprint: [u8; 32],
    addresses: Vec<(String, u16)>,
}

impl Code {
    /// There is none if the phone has no address, as when it is on no network.
    pub fn of_description(kind: CodeKind, sdp: &str) -> Option<Code> {
        let values =
            |name: &'static str| sdp.lines().filter_map(move |line| line.strip_prefix(name));
        let address = |candidate: &str| match candidate.split(' ').collect::<Vec<_>>()[..] {
            [_, _, "udp" | "UDP", _, host, port, ..] => Some((host.to_owned(), port.parse().ok()?)),
            _ => None,
        };
        let mut addresses: Vec<(String, u16)> =
            values("a=candidate:").filter_map(address).collect();
        // IPv4 is shorter, and likelier to work.
        let later: Vec<_> = addresses.extract_if(.., |(host, _)| host.contains(':')).collect();
        addresses.extend(later);
        addresses.truncate(MAX_ADDRESSES);
        let bytes = values("a=fingerprint:sha-256 ")
            .next()?
            .split(':')
            .map(|hex| u8::from_str_radix(hex, 16).ok());
        let fingerprint = bytes.collect::<Option<Vec<u8>>>()?.try_into().ok()?;
        let (user, password) =
            (values("a=ice-ufrag:").next()?.into(), values("a=ice-pwd:").next()?.into());
        (!addresses.is_empty()).then_some(Code { kind, user, password, fingerprint, addresses })
    }

    pub fn description(&self) -> String {
        let Code { user, password, .. } = self;
        let candidate = |(index, (host, port)): (usize, &(String, u16))| {
            format!(
                "a=candidate:{index} 1 udp {} {host} {port} typ host\r\n",
                2_122_260_223 - index
            )
        };
        let candidates: String = self.addresses.iter().enumerate().map(candidate).collect();
        let fingerprint = self.fingerprint.map(|byte| format!("{byte:02X}")).join(":");
        let setup = if self.kind == CodeKind::Invitation { "actpass" } else { "active" };
        format!(
            "v=0\r\no=- 1 1 IN IP4 0.0.0.0\r\ns=-\r\nt=0 0\r\na=group:BUNDLE 0\r\n\
             m=application 9 UDP/DTLS/SCTP webrtc-datachannel\r\nc=IN IP4 0.0.0.0\r\n{candidates}\
             a=ice-ufrag:{user}\r\na=ice-pwd:{password}\r\na=fingerprint:sha-256 {fingerprint}\r\n\
             a=setup:{setup}\r\na=mid:0\r\na=sctp-port:5000\r\n"
        )
    }

    /// Finds a code, alone or as a link, in a text that may have been pasted from a message.
    pub fn read(text: &str) -> Option<Code> {
        let text = text.replace("%2C", ",").replace("%3A", ":");
        text.split(|c: char| !c.is_ascii_alphanumeric() && !"-_.:,".contains(c))
            .find_map(Code::read_word)
    }

    fn read_word(word: &str) -> Option<Code> {
        let mut fields = word.trim_end_matches(['.', ',']).split(',');
        let kind = match fields.next()? {
            "i" => CodeKind::Invitation,
            "a" => CodeKind::Answer,
            _ => return None,
        };
        let mut credential = || Some(fields.next()?.replace('-', "+").replace('_', "/"));
        let (user, password) = (credential()?, credential()?);
        let fingerprint = BASE64.decode(fields.next()?).ok()?.try_into().ok()?;
        let address = |field: &str| {
            field.rsplit_once(':').and_then(|(host, port)| Some((host.into(), port.parse().ok()?)))
        };
        let addresses: Vec<_> = fields.take(MAX_ADDRESSES).map(address).collect::<Option<_>>()?;
        (!addresses.is_empty()).then_some(Code { kind, user, password, fingerprint, addresses })
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [user, password] =
            [&self.user, &self.password].map(|it| it.replace('+', "-").replace('/', "_"));
        let kind = if self.kind == CodeKind::Invitation { 'i' } else { 'a' };
        write!(f, "{kind},{user},{password},{}", BASE64.encode(self.fingerprint))?;
        self.addresses.iter().try_for_each(|(host, port)| write!(f, ",{host}:{port}"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn code() -> Code {
        let addresses = vec![("192.168.1.20".into(), 54_321), ("fe80::1".into(), 9)];
        Code {
            kind: CodeKind::Invitation,
            user: "a+b/".into(),
            password: "p".repeat(24),
            fingerprint: [0xfb; 32],
            addresses,
        }
    }

    #[test]
    fn a_code_is_short_and_survives_a_message_and_a_description() {
        let text = code().to_string();
        assert!(text.len() < 110, "{text}");
        for sent in [
            format!(" {text}\n"),
            format!("Join me: https://example.org/#{LINK_PART}{text}."),
            text.replace(',', "%2C"),
        ] {
            assert_eq!(Code::read(&sent), Some(code()), "{sent}");
        }
        assert_eq!(Code::of_description(CodeKind::Invitation, &code().description()), Some(code()));
    }

    #[test]
    fn a_code_that_is_cut_short_or_holds_a_line_of_its_own_is_refused() {
        let text = code().to_string();
        assert!((0..88).all(|length| Code::read(&text[..length]).is_none()));
        assert_eq!(Code::read(&text.replace("ppp,", "ppp\r\na=x,")), None);
    }
}
