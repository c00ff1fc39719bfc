<?xml version="1.0" encoding="UTF-8"?>
<!-- The priest, in hiding beyond the gorge. -->
<Dialogue extends="Ebertan" story="Obelisks; Gorge; Book">
  <Greeting>
    <Line story="Obelisks">You found me without the stones, {asker}. Go back and read them. The book can wait.</Line>
    <Line story="Gorge">Not yet, {asker}. Finish what waits in the gorge.</Line>
    <Line>So it is you, {asker}. I hid the book from those who wanted it most. Come, take it home.</Line>
  </Greeting>

  <Topic name="Matheel; Father Matheel; the priest; priest">
    <Line>I am he, or what the mountains have left of him.</Line>
  </Topic>

  <Topic name="the book; book; the holy book; holy book">
    <Line>One night it showed me four wizards and a burning village. So I gave them somewhere else to go.</Line>
  </Topic>

  <Topic name="the obelisks; obelisks; obelisk">
    <Line>I needed a long road, and time to think. Forgive me the guards.</Line>
  </Topic>

  <Topic name="the gorge; gorge; the mountains; mountains">
    <Line>It let an old man by. I carried nothing that it understood.</Line>
  </Topic>

  <Topic name="Ebertan; the village; village">
    <Line>Is it still standing? Then I read the page aright.</Line>
  </Topic>

  <Unknown>
    <Line>That is not in any book of mine.</Line>
  </Unknown>

  <Afraid>
    <Line>Put out that fire! There is paper here!</Line>
  </Afraid>
</Dialogue>
