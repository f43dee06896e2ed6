// One entry of the key.

#import "style.typ": *

#let pointer(kind, number, words) = to(kind, number, if frame.ink { underline(stroke: hair, offset: 1.6pt, words) } else { text(fill: accent, words) })
#let prose(runs) = for run in runs { if type(run) == str { run } else { pointer("site", run.at(1), run.at(0)) } }
// A creature's figures in a line, with the page of its stat block.
#let figures(met) = [#met.figures#if met.block != none [, #box(pointer("creature", met.block, [p.~#page-of("creature", met.block)]))]]
#let hex-mark(hex, run) = [#metadata((hex: hex, run: run))<hex>]
#let leaders = box(width: 1fr, text(fill: quiet, repeat(gap: 2pt)[.]))
#let priced(what, price) = [#what #leaders #price]

#let square = 5.4pt
#let plan(entry) = drawing(entry.svg, width: entry.plan_squares * square, alt: "Plan of " + entry.name)

#let rooms(entry) = for (number, name, words) in entry.rooms {
  block(spacing: 6pt, par(hanging-indent: 13pt, justify: false, {
    box(width: 13pt, numeral(str(number)))
    if name != "" { lead(name + ". ") }
    prose(words)
  }))
}

// A large plan floats, so that it leaves no gap; a narrow one stands beside its rooms.
#let delve(entry) = if entry.svg == "" {
  rooms(entry)
} else if entry.rooms.len() > 3 {
  place(bottom, float: true, clearance: 9pt, block(width: 100%, stroke: hair, inset: 5pt, align(center, {
    to("site", entry.id, [#numeral(entry.hex) #if not long(entry.name, letters: 200) { display(entry.name) }])
    block(above: 3pt, plan(entry))
  })))
  rooms(entry)
} else if entry.plan_squares * square < 105pt {
  grid(columns: (1fr, auto), column-gutter: 5pt, rooms(entry), block(breakable: false, plan(entry)))
} else {
  rooms(entry)
  align(center, block(spacing: 4pt, plan(entry)))
}

#let town(entry) = {
  place(bottom, float: true, clearance: 9pt, block(width: 100%, align(center, {
    to("site", entry.id, [#numeral(entry.hex) #if not long(entry.name, letters: 200) { display(entry.name) }])
    block(above: 3pt, drawing(entry.town_plan, width: if entry.places.len() > 6 { 100% } else { 80% }, alt: "Plan of " + entry.name))
  })))
  rooms((rooms: entry.places))
}

#let wanderers(entry) = {
  set text(size: 8.6pt)
  block(above: 7pt, below: 4pt, sticky: true, tag("Wanderers (d6)"))
  for (roll, met, doing) in entry.wanderers {
    block(spacing: 4.5pt, par(hanging-indent: 18pt, justify: false, [#box(width: 18pt, numeral(roll))#lead(met.who)#if doing != "" [, #emph(doing)]. #text(size: 7.8pt, figures(met))]))
  }
}

#let prices(entry) = {
  set text(size: 8.6pt)
  set par(justify: false)
  if entry.goods != () {
    block(above: 7pt, breakable: long(entry.goods), stroke: (y: hair), inset: (y: 4.5pt), grid(
      columns: (1fr, 1fr), column-gutter: 9pt, row-gutter: 4.2pt, ..entry.goods.map(each => priced(..each)),
    ))
  }
  for (name, calling, price) in entry.hirelings {
    let who = par(hanging-indent: 9pt)[#lead(name), #calling]
    block(spacing: 4.8pt, breakable: long((name, calling)), grid(columns: (1fr, auto), column-gutter: 7pt, who, price))
  }
}

#let see-also(entry) = {
  let parts = entry.factions.map(((number, name)) => [Seat of #pointer("faction", number, name).])
  if entry.rumours != () {
    let numbers = entry.rumours.map(number => pointer("rumour", number, str(number)))
    parts.push([#if numbers.len() > 1 [Rumours] else [Rumour]~#numbers.join(", ").])
  }
  if entry.mentions != () { parts.push([Spoken of at #entry.mentions.map(each => prose((each,))).join(", ").]) }
  if entry.table != none {
    parts.push([Encounters:~#pointer("table", entry.table, [p.~#page-of("table", entry.table)]).])
  }
  if parts != () { par(justify: false, aside(parts.join(" "))) }
}

#let key-entry(entry) = {
  place-head(entry.hex, entry.kind + " " + entry.symbol, entry.name, entry.about, before: place({
    bookmark(entry.hex + " " + entry.name)
    anchor("site", entry.id)
    hex-mark(entry.hex, "key")
  }))
  if entry.now != () { run-in("Now", prose(entry.now)) }
  if entry.unfound != () { run-in("Until it is found", emph(prose(entry.unfound))) }
  if entry.seen != () { aloud(prose(entry.seen)) }
  // The last paragraph keeps the line of references with it.
  let kept(last, body) = block(width: 100%, spacing: 6.8pt, sticky: last and not long(entry.secret + entry.hoard), body)
  if entry.secret != () { kept(entry.notes == () and entry.monster == none, par(prose(entry.secret))) }
  for (title, words) in entry.notes { run-in(title, prose(words)) }
  if entry.monster != none {
    let who = entry.monster.who
    block(width: 100%, spacing: 6.5pt, stroke: (y: hair), inset: (y: 4pt), breakable: long(who), sticky: entry.rooms != (),
      par(justify: false, [#lead(who) #h(1fr) #box(text(size: 8.6pt, figures(entry.monster)))]))
  }
  if entry.rooms != () { delve(entry) }
  if entry.places != () { town(entry) }
  if entry.wanderers != () { wanderers(entry) }
  if entry.hoard != () { kept(true, run-in("Hoard", prose(entry.hoard))) }
  prices(entry)
  see-also(entry)
  place(hex-mark(entry.hex, "key"))
}
