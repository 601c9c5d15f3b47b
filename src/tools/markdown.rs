//! Writes Markdown in which catalog text and users' values stay text.

#[derive(Default)]
pub struct Markdown(String);

impl Markdown {
    pub fn with_capacity(bytes: usize) -> Self {
        Self(String::with_capacity(bytes))
    }

    /// Our own markup, as it is.
    pub fn raw(&mut self, markup: &str) -> &mut Self {
        self.0.push_str(markup);
        self
    }

    /// Text within a line or a table cell. Models read the source, so only what could be taken
    /// for markup is escaped: the `_` inside a name is left alone.
    pub fn text(&mut self, text: &str) -> &mut Self {
        let bytes = text.as_bytes();
        let in_word = |at: usize| bytes.get(at).is_some_and(u8::is_ascii_alphanumeric);
        let mut copied = 0;
        for (at, &byte) in bytes.iter().enumerate().filter(|&(_, &byte)| SUSPECT[usize::from(byte)])
        {
            let harmless = match byte {
                b'_' => in_word(at.wrapping_sub(1)) && in_word(at + 1),
                b'&' => bytes.get(at + 1).is_none_or(|&next| next == b' '),
                _ => false,
            };
            if !harmless {
                let control = byte.is_ascii_control();
                self.raw(&text[copied..at]).raw(if control { " " } else { "\\" });
                copied = at + usize::from(control);
            }
        }
        self.raw(&text[copied..])
    }

    pub fn list<T: AsRef<str>>(&mut self, items: &[T]) -> &mut Self {
        for (index, item) in items.iter().enumerate() {
            self.raw(if index > 0 { ", " } else { "" }).text(item.as_ref());
        }
        self
    }

    /// A code span, for text that must be read exactly, such as a pattern.
    pub fn code(&mut self, code: &str) -> &mut Self {
        let ticks = longest_backtick_run(code) + 1;
        let pad = if ticks > 1 || code.is_empty() { " " } else { "" };
        self.backticks(ticks).raw(pad);
        for (index, line) in code.split(['\n', '\r']).enumerate() {
            self.raw(if index > 0 { " " } else { "" }).raw(line);
        }
        self.raw(pad).backticks(ticks)
    }

    /// A fenced block that nothing inside it can close.
    pub fn block(&mut self, language: &str, content: &str) -> &mut Self {
        let ticks = longest_backtick_run(content).max(2) + 1;
        self.backticks(ticks)
            .raw(language)
            .raw("\n")
            .raw(content)
            .raw("\n")
            .backticks(ticks)
            .raw("\n")
    }

    pub fn heading(&mut self, title: &str) -> &mut Self {
        self.raw("\n## ").raw(title).raw("\n\n")
    }

    pub fn finish(self) -> String {
        self.0
    }

    fn backticks(&mut self, count: usize) -> &mut Self {
        self.0.extend(std::iter::repeat_n('`', count));
        self
    }
}

/// The bytes that can start markup within a line, or end the line.
static SUSPECT: [bool; 256] = {
    let mut table = [false; 256];
    let mut byte = 0;
    while byte < table.len() {
        table[byte] = matches!(
            byte as u8,
            0..=0x1f | 0x7f | b'\\' | b'`' | b'|' | b'*' | b'_' | b'~' | b'[' | b'<' | b'&'
        );
        byte += 1;
    }
    table
};

fn longest_backtick_run(text: &str) -> usize {
    let Some(first) = text.find('`') else { return 0 };
    text[first..].split(|c| c != '`').map(str::len).max().unwrap_or(0)
}
