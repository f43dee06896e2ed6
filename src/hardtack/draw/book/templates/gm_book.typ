// The GM's book. A chapter with nothing in it is left out.

#import "style.typ": *
#import "creatures.typ": appendix
#import "key.typ": figures, hex-mark, key-entry, priced, prose

#let subtitle = "The Game Master’s Book"
#show: book.with(subtitle)

#title-page(subtitle)
#map-pages

#if words.opening != () {
  chapter("The Opening", note: [Read this aloud. The party stands at #prose(words.opening.start).])
  set text(size: if roomy { 12pt } else { 11pt })
  set par(spacing: 10pt, leading: 0.58em)
  aloud(inset: (x: 14pt, y: 12pt), words.opening.paragraphs.map(each => par(prose(each))).join())
}

#if words.peoples != () {
  chapter("The People")
  for (name, about) in words.peoples { run-in(name, about) }
}

#if words.factions != () {
  chapter("Factions")
  set text(size: 10pt) if roomy
  let faction((number, each)) = block(width: 100%, stroke: (top: 0.6pt + ink), inset: (top: 5pt), {
    set par(justify: false)
    block(below: 6pt, sticky: true, anchor("faction", number) + display(size: 12.5pt, each.name))
    grid(columns: (auto, 1fr), column-gutter: 6pt, row-gutter: 6pt, ..each.facts.map(((title, fact)) => (tag(title), prose(fact))).flatten(),
      ..if each.members.figures != "" { ([], figures(each.members)) })
  })
  grid(columns: (1fr, 1fr), column-gutter: gutter, row-gutter: 13pt,
    ..words.factions.enumerate(start: 1).map(each => grid.cell(breakable: words.factions.any(long), faction(each))))
}

#if words.threads != () {
  chapter("Threads", note: [Each arrow is a clue, from where it lies to where it leads. What the party has found is solid.])
  set text(size: 9pt)
  for each in words.threads {
    block(width: 100%, above: 13pt, below: 6pt, sticky: true, stroke: (top: 0.6pt + ink), inset: (top: 5pt), {
      place(bookmark(each.name))
      display(size: 12.5pt, each.name)
    })
    grid(columns: (1fr, 1.35fr), column-gutter: gutter, {
      drawing(each.svg, width: 100%, alt: "Diagram of " + each.name)
      for (title, fact) in each.facts { run-in(title, prose(fact)) }
    }, for (title, part) in each.parts { run-in(title, prose(part)) })
  }
}

#if words.rumours != () {
  let told = if words.rumours.any(each => each.told) [The party has heard those marked~†.]
  let row((number, each)) = (
    anchor("rumour", number) + numeral(str(number)) + if each.told [†],
    emph(prose(each.text)),
    [#lead(smallcaps(each.truth))#h(0.45em)#prose(each.fact)],
  ).map(table.cell.with(breakable: long(each)))
  if words.rumours.len() > 10 { pagebreak(weak: true) }
  chapter("Rumours", note: [Tell two or three at a time. #told])
  set text(size: 9.3pt)
  ledger((25pt, 1.2fr, 1fr), ("d" + str(words.rumours.len()), "What people say", "The truth"),
    words.rumours.enumerate(start: 1).map(row).flatten(), inset: (x: 4pt, y: if roomy { 5pt } else { 3.8pt }))
}

#if words.tables != () {
  chapter("Encounters", of: "tables", note: [Roll on the table of the region that the party is in, or else of the terrain.])
  set text(size: 8.5pt)
  for each in words.tables {
    let row(row) = (
      numeral(row.roll), text(fill: quiet, row.chance),
      {
        lead(row.met.who)
        if row.doing != "" [, #emph(row.doing)]
        if row.note != () [. #prose(row.note)]
      },
      text(size: 7.8pt, figures(row.met)),
    )
    block(above: 13pt, below: 4pt, sticky: true, {
      place(bookmark(each.name) + anchor("table", each.number))
      [#display(size: 12.5pt, each.name) #h(1fr) #aside(each.where)]
    })
    block(above: 0pt, breakable: long(each, letters: 4500), ledger(
      (auto, auto, 1fr, auto), (each.dice, "Chance", "Who, and doing what", "Figures"), each.rows.map(row).flatten(),
      align: (center, center, left, left), inset: (x: 4pt, y: if roomy { 2.8pt } else { 2.5pt }),
    ))
  }
}

#if words.entries != () or words.empty != () or words.index != () {
  set page(columns: 2) if words.entries != () or words.index != () or words.empty.len() > 20
  if words.entries != () {
    let note = if words.entries.any(entry => entry.seen != ()) [Read aloud the text beside the bar. The rest is for the GM alone.]
    if frame.continues == "entries" { chapter("The Key", of: "entries") } else {
      place(top, scope: "parent", float: true, clearance: 14pt, block(width: 100%, banner("The Key", note)))
    }
    for entry in words.entries { key-entry(entry) }
  }
  if words.empty != () {
    chapter("The Empty Hexes", of: "empty", note: [A line of scenery for each, safe to read aloud.])
    set text(size: 8.5pt)
    set par(justify: false, hanging-indent: 10pt, leading: 0.45em, spacing: 4.6pt)
    for (hex, terrain, region, scenery) in words.empty {
      par[#hex-mark(hex, "empty")#numeral(hex) #lead(terrain)#if region != "" { aside(", " + region) }. #scenery]
    }
  }
  if words.index != () {
    chapter("Index of Places", of: "index", note: [Each with its hex and its page.])
    set text(size: 9pt)
    set par(justify: false, hanging-indent: 10pt, spacing: 4.8pt)
    for (name, hex, id) in words.index {
      par(to("site", id, {
        priced(name, numeral(hex))
        box(width: 20pt, align(right, page-of("site", id)))
      }))
    }
  }
}

#rules-page(words.rules)
#appendix(words.creatures, words.glossary)
