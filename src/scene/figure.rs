//! The picture with a title and its narration: what an exported image shows.

use super::{
    Align, Moment, Paint, Picture, Rect, Shape, Span, Text, View, draw, narration, natural_height,
    picture::{fit, text_width},
    size_of,
};
use crate::{Lang, Run, lang::grouped};

const WIDTH: i32 = 640;
const MARGIN: i32 = 20;
const TITLE_HEIGHT: i32 = 48;
const CAPTION_SIZE: i32 = 15;
const CAPTION_LEADING: i32 = 23;

/// A figure of `run` at `moment` that explains itself. All figures of one run are the same size.
pub fn figure(run: &Run, moment: Moment, lang: Lang, followed: Option<u32>) -> Picture {
    let view = View {
        width: WIDTH - 2 * MARGIN,
        height: natural_height(run),
        lang,
        followed,
    };
    let caption_top = TITLE_HEIGHT + view.height + 20;
    // The longest narration is the last, where a chain's reasons stand.
    let caption_lines = wrap(&narration(run, Moment::at(run.steps()), lang), view.width)
        .len()
        .max(2);
    let height = caption_top + caption_lines as i32 * CAPTION_LEADING;

    let title = [
        Span::new(run.problem().title(lang), Paint::Ink).bold(true),
        Span::new(format!(" · {}", size_of(run, lang)), Paint::Muted),
    ];
    let progress = Span::new(
        format!("{} / {}", grouped(moment.step), grouped(run.steps())),
        Paint::Muted,
    );
    let mut shapes = vec![
        Rect::new(0, 0, WIDTH, height)
            .rounded(0)
            .fill(Paint::Surface)
            .into(),
        Text::new((MARGIN, 26), 15, title).into(),
        Text::new((WIDTH - MARGIN, 26), 13, [progress])
            .align(Align::End)
            .mono()
            .into(),
        Shape::Inset((MARGIN, TITLE_HEIGHT), draw(run, moment, view).shapes),
    ];
    let lines = wrap(&narration(run, moment, lang), view.width);
    shapes.extend((0..).zip(lines).take(caption_lines).map(|(row, line)| {
        Text::new(
            (MARGIN, caption_top + row * CAPTION_LEADING),
            CAPTION_SIZE,
            [Span::new(line, Paint::Ink)],
        )
        .into()
    }));
    Picture {
        width: WIDTH,
        height,
        shapes,
    }
}

/// Breaks only at spaces, as Korean text should.
fn wrap(sentence: &str, width: i32) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in sentence.split(' ') {
        match lines.last_mut() {
            Some(line) if text_width(&format!("{line} {word}"), CAPTION_SIZE) <= width => {
                line.extend([" ", word]);
            }
            _ => lines.push(fit(word, CAPTION_SIZE, width)),
        }
    }
    lines
}
