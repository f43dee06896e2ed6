// The look that the book and the handout share. Text from the inputs is only ever shown, never evaluated.

#let frame = json(bytes(sys.inputs.frame))
#let words = json(bytes(sys.inputs.words))
// In a batch of a long book: the pages before it, the pages of the places that are set, and for the last, the contents.
#let binding = frame.binding
#let pages-before = if binding == none { 0 } else { binding.before }
#let accent = rgb(frame.colours.accent)
#let ink = rgb(frame.colours.ink)
#let quiet = if frame.ink { luma(60) } else { rgb(frame.colours.chequer) }
#let wash = if frame.ink { none } else { rgb(frame.colours.paper).lighten(25%) }
#let hair = 0.35pt + quiet.lighten(45%)
#let gutter = 7mm
#let roomy = frame.paper == "a4" // Letter is shorter

// Fell's digits look like letters, so Crimson's stand in.
#let fell(family) = ((name: "Crimson Text", covers: regex("[0-9]")), family, "Libertinus Serif")
#let display = text.with(font: fell("IM FELL English SC"), weight: "regular", hyphenate: false)
#let flourished = text.with(font: fell("IM FELL English"), style: "italic", weight: "regular")
#let numeral = text.with(font: ("Crimson Text", "Libertinus Serif"), weight: "bold", fill: accent)
#let aside = text.with(size: 8.3pt, style: "italic", fill: quiet)
#let lead(words) = text(weight: "bold", words)
#let tag(title) = text(fill: accent, weight: "bold", smallcaps(title))
#let run-in(title, body) = par[#tag(title)#h(0.45em)#body]

#let drawing(svg, ..size) = image(bytes(svg), format: "svg", ..size)
#let symbols = frame.symbols.pairs().map(((kind, svg)) => (kind, drawing(svg, width: 100%))).to-dict()
#let diamond = polygon(fill: accent, (0pt, 2.6pt), (4pt, 0pt), (8pt, 2.6pt), (4pt, 5.2pt))
#let rule = line(length: 100%, stroke: 0.6pt + ink)
#let ornament = grid(columns: (1fr, auto, 1fr), gutter: 5pt, align: horizon, rule, diamond, rule)

#let aloud(body, inset: (x: 6pt, y: 5.5pt)) = block(
  width: 100%, fill: wash, stroke: (left: 1.6pt + accent), inset: inset, spacing: 6pt, emph(body),
)

#let anchor(kind, number) = {
  let name = kind + "-" + str(number)
  [#metadata(none)#label(name)]
  if binding != none { box(place(link("at:" + name, box(width: 1pt, height: 1pt)))) }
}
#let to(kind, number, words) = {
  let name = kind + "-" + str(number)
  link(if binding == none { label(name) } else { "to:" + name }, words)
}
#let appendix-page(number) = "A" + str(number)
#let folio(number) = context align(center, numeral(size: 9.5pt, fill: quiet, number()))
#let page-of(kind, number) = {
  let name = kind + "-" + str(number)
  if binding != none and name in binding.places { str(binding.places.at(name)) } else if kind == "creature" {
    context appendix-page(counter(page).at(label(name)).first())
  } else {
    context str(pages-before + locate(label(name)).page())
  }
}

// What is kept in one piece must be let break if it might be taller than a page.
#let long(data, letters: 1500) = json.encode(data, pretty: false).len() > letters

// A heading's bookmark is its body, and its look is given apart.
#let bookmark(title, level: 2, listed: false) = {
  show heading: none
  heading(level: level, outlined: listed, bookmarked: true, title)
}

#let banner(title, note) = {
  set align(center)
  set par(justify: false)
  bookmark(title, level: 1, listed: true)
  block(below: 7pt, display(size: 22pt, tracking: 0.6pt, title))
  block(width: 46%, spacing: 0pt, ornament)
  if note != none { block(width: 86%, above: 7pt, aside(size: 9pt, note)) }
}
// `of` is its name among the words, if an earlier batch may have begun it.
#let chapter(title, note: none, of: none) = if of == frame.continues { place(bookmark(title, level: 1)) } else {
  block(width: 100%, above: 24pt, below: 11pt, sticky: true, breakable: false, banner(title, note))
}

#let place-head(hex, look, name, about, before: none) = block(
  width: 100%, above: 13pt, below: 5pt, sticky: true, breakable: long(name, letters: 500), stroke: (top: 0.6pt + ink), inset: (top: 4pt),
  {
    set par(justify: false, leading: 0.4em)
    before
    grid(
      columns: (auto, 1fr, 23pt), column-gutter: 6pt, align: horizon,
      numeral(size: 15pt, hex),
      stack(spacing: 4pt, display(size: 12.5pt, name), aside(about)),
      symbols.at(look),
    )
  },
)

// Blocks shared out among columns of nearly equal height. Too many for one page simply flow.
#let balanced(count, blocks, gap: 6pt) = layout(room => {
  let width = (room.width - gutter * (count - 1)) / count
  let heights = blocks.map(each => measure(each, width: width).height + gap)
  let total = heights.sum(default: 0pt)
  let piles = ((),) * count
  let done = 0pt
  for (each, height) in blocks.zip(heights) {
    piles.at(calc.min(count - 1, int((done + height / 2) / total * count))).push(each)
    done += height
  }
  let pile(blocks) = blocks.map(each => block(width: 100%, spacing: gap, each)).join()
  if total / count > room.height * 0.8 { columns(count, gutter: gutter, pile(blocks)) } else {
    grid(columns: (1fr,) * count, column-gutter: gutter, ..piles.map(pile))
  }
})

#let ledger(columns, heads, cells, align: left, inset: (x: 4pt, y: 3.2pt)) = {
  set par(justify: false)
  table(
    columns: columns, align: align, inset: inset,
    fill: (_, y) => if calc.odd(y) { wash },
    stroke: (_, y) => (bottom: if y == 0 { 0.6pt + ink } else if frame.ink { hair }),
    table.header(..heads.map(head => text(weight: "bold", smallcaps(head)))),
    ..cells,
    table.hline(stroke: 0.6pt + ink),
  )
}

// The chapter that this page begins in; and the hexes on it, if it has any.
#let running-head() = context {
  let page = here().page()
  let begun = query(heading.where(level: 1)).filter(each => each.location().page() <= page)
  let opening = begun.find(each => each.outlined and each.location().page() == page and each.location().position().y < 90pt)
  let hexes = ()
  let marks = query(selector(<hex>).after(here()))
  for mark in marks {
    if mark.location().page() > page or mark.value.run != marks.first().value.run { break }
    hexes.push(mark.value.hex)
  }
  let range = if hexes != () { numeral(size: 11pt, (hexes.first(), hexes.last()).dedup().join(" – ")) }
  let before = begun.filter(each => each.location().page() < page or not each.outlined)
  let name = if opening == none and before != () { display(size: 9.5pt, fill: quiet, before.last().body) }
  let sides = (display(size: 9.5pt, fill: quiet, frame.title), (name, range).filter(each => each != none).join(h(8pt)))
  block(width: 100%, stroke: (bottom: hair), inset: (bottom: 4pt), sides.join(h(1fr)))
}

#let book(subtitle, body) = {
  set document(title: frame.title + ": " + subtitle, date: none)
  set page(
    paper: frame.paper, margin: (x: 17mm, top: 21mm, bottom: 18mm), header-ascent: 35%,
    header: running-head(), footer: folio(() => str(pages-before + here().page())),
  )
  set columns(gutter: gutter)
  set text(font: "Libertinus Serif", size: 9.6pt, fill: ink, lang: "en", region: "gb", costs: (hyphenation: 250%))
  set par(justify: true, leading: 0.5em, spacing: 6.8pt)
  body
}

#let credits = [
  Made with Hardtack. Its rules draw on Idiomdrottning’s “Fast Forage”, on “Them Bones of Adventure” XV to XVII, and on
  vilecult’s “Eat everything” and “Hexcrawling Procedures: a Simple Guide”. Set in IM Fell English (Igino Marini),
  Crimson Text and Libertinus Serif, all under the SIL Open Font License.

  #frame.credits.join(parbreak())

  #"This work includes material from the System Reference Document 5.2 (“SRD 5.2”) by Wizards of the Coast LLC, available at https://www.dndbeyond.com/srd. The SRD 5.2 is licensed under the Creative Commons Attribution 4.0 International License, available at https://creativecommons.org/licenses/by/4.0/legalcode."
]

#let contents = if binding == none {
  set outline.entry(fill: text(fill: quiet, repeat(gap: 4pt)[.]))
  show outline.entry: set block(above: 9pt)
  outline(title: none, depth: 1)
} else if binding.contents != none {
  for title in binding.contents {
    block(above: 9pt, to("chapter", title)[#title #box(width: 1fr, text(fill: quiet, repeat(gap: 4pt)[.])) #page-of("chapter", title)])
  }
}

#let title-page(subtitle) = if contents != none { page(
  header: none, footer: none, margin: (x: 27mm, y: 24mm),
  background: pad(11mm, rect(width: 100%, height: 100%, stroke: 1.8pt + ink, inset: 4pt,
    rect(width: 100%, height: 100%, stroke: 0.6pt + accent, fill: wash))),
  {
    set align(center)
    set par(justify: false)
    v(1.1fr)
    grid(columns: (40pt, 50pt, 66pt, 50pt, 40pt), gutter: 9pt, align: bottom,
      ..("ruin", "village", "castle", "dungeon", "lair").map(kind => symbols.at(kind)))
    let size = if frame.title.clusters().len() > 22 { 30pt } else { 46pt }
    block(above: 30pt, below: 18pt, par(leading: 0.3em, display(size: size, tracking: 1pt, frame.title)))
    block(width: 62%, ornament)
    block(above: 16pt, flourished(size: 18pt, subtitle))
    block(above: 12pt, text(size: 11pt, fill: quiet, (frame.part, frame.line).filter(each => each != "").join(linebreak())))
    v(1fr)
    block(below: 14pt, display(size: 14pt, fill: accent, tracking: 1pt)[Contents])
    block(width: 58%, text(size: 11.5pt, contents))
    v(1.2fr)
    text(size: 7.2pt, fill: quiet, credits)
  },
) }

#let map-pages = for (number, sheet) in words.sheets.enumerate() {
  page(flipped: sheet.wide, header: none, footer: none, margin: 8mm, {
    if number == 0 { place(bookmark("The Map", level: 1, listed: true)) }
    if sheet.title != "The Map" { place(bookmark(sheet.title)) }
    drawing(sheet.svg, width: 100%, height: 100%, fit: "contain", alt: sheet.title)
  })
}

#let rules-page(rules) = if rules != () { page(columns: 1, {
  chapter("The Rules of the Road", note: [As this campaign plays them: #rules.name])
  set text(size: if roomy { 9.6pt } else { 9.2pt })
  balanced(2, gap: 7pt, rules.topics.map(((title, words)) => run-in(title, words)))
  set text(size: 8.8pt)
  let count = rules.columns.len() - 1
  block(above: 16pt, ledger(
    (auto,) + rules.columns.slice(1).map(head => (head.len() + 6) * 1fr), rules.columns, rules.terrain.flatten(),
    align: (left,) + (center,) * count, inset: (x: 4pt, y: 2.9pt),
  ))
  align(center, aside(rules.note))
}) }
