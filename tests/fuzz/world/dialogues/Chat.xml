<Dialogue story="Fetch; Feud">
  <Greeting><Line story="Feud">Hush, {asker}.</Line><Line>Good day.</Line></Greeting>
  <Topic name="Blue; the mage"><Line memory="saw">{who} was {where} {when}.</Line><Line>A stranger.</Line></Topic>
  <Person>
    <Line who="self">I am {self}.</Line>
    <Line memory="told" doing="walking">{teller} saw {who} go {way}.</Line>
    <Line>Who knows?</Line>
  </Person>
  <Unknown><Line>No idea.</Line></Unknown>
  <Afraid><Line>Run!</Line></Afraid>
  <Where object="2" here="9">by {place}</Where>
  <Where>to the {direction}</Where>
  <When within="1">just now</When>
  <When>{minutes} minutes ago</When>
  <Place object="well">the old well</Place>
  <Words compass="N; NE; E; SE; S; SW; W; NW" article="the" someone="someone" neighbour="a neighbour"/>
</Dialogue>
