<Dialogue extends="Villager" story="Fetch; Rest">
  <Topic name="water"><Line story="Fetch">Try the well.</Line></Topic>
  <Person><Line who="other" memory="saw" doing="walking">{who} went {way}.</Line></Person>
  <Greeting><Line memory="none">Good day.</Line></Greeting>
  <Unknown><Line>Who?</Line></Unknown>
  <Afraid><Line>Run!</Line></Afraid>
  <Where here="9" object="3">by {place}</Where>
  <When within="10">just now</When>
  <Place object="well">the old well</Place>
  <Words compass="N; NE; E; SE; S; SW; W; NW" article="the" someone="someone" neighbour="a neighbour"/>
</Dialogue>
