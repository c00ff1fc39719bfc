<?xml version="1.0" encoding="UTF-8"?>
<!-- The default dialogue. It uses no story states and has a line for every case, so other dialogues can extend it. -->
<Dialogue>
  <Greeting>
    <Line memory="saw" doing="dead">Have you heard? {who} is dead. I saw it happen, {where}.</Line>
    <Line memory="told" doing="dead">Have you heard? {teller} says that {who} is dead.</Line>
    <Line doing="fighting">Mind how you go. {who} was in a fight {where} {when}.</Line>
    <Line>Good day to you.</Line>
    <Line>Fine weather for it, whatever it is you're doing.</Line>
  </Greeting>

  <Person>
    <Line who="self">{self}? You're looking at me.</Line>
    <Line who="asker">If you don't know where you are, I can't help you.</Line>
    <Line memory="saw" doing="walking">I saw {who} {where} {when}, heading {way}.</Line>
    <Line memory="saw" doing="standing">I saw {who} {where} {when}.</Line>
    <Line memory="saw" doing="fighting">I saw {who} fighting {where} {when}. I didn't stay to watch.</Line>
    <Line memory="saw" doing="dead">I saw {who} fall {where} {when}.</Line>
    <Line memory="told" doing="walking">
      Not with my own eyes, but {teller} told me that {who} was {where} {when}, heading {way}.
    </Line>
    <Line memory="told" doing="standing">
      Not with my own eyes, but {teller} told me that {who} was {where} {when}.
    </Line>
    <Line memory="told" doing="fighting">{teller} told me that {who} was fighting {where} {when}.</Line>
    <Line memory="told" doing="dead">{teller} told me that {who} fell {where} {when}.</Line>
    <Line memory="none">I haven't seen {who}, nor heard a word.</Line>
  </Person>

  <Unknown>
    <Line>I know nothing about that.</Line>
  </Unknown>

  <Afraid>
    <Line>Not now! Get away while you can!</Line>
  </Afraid>

  <Where object="6">by {place}</Where>
  <Where here="2">right here</Where>
  <Where object="15">not far from {place}</Where>
  <Where here="20">just {direction} of here</Where>
  <Where>a good way {direction} of here</Where>

  <When within="10">just now</When>
  <When within="45">a moment ago</When>
  <When within="90">a minute ago</When>
  <When within="1800">{minutes} minutes ago</When>
  <When>a long while ago</When>

  <Words compass="north; north-east; east; south-east; south; south-west; west; north-west"
         article="the" someone="someone" neighbour="a neighbour"/>
</Dialogue>
