<?xml version="1.0" encoding="UTF-8"?>
<!-- The people of Ebertan. A hero hears the lines for the state that its own story is in. -->
<Dialogue extends="Villager" story="Obelisks; Gorge; Book">
  <Greeting>
    <Line memory="saw" doing="dead">{who} fell {where}, and I saw it. No book is worth that.</Line>
    <Line memory="told" doing="dead">{teller} says that {who} has fallen. No book is worth that.</Line>
    <Line doing="fighting">Keep your fire away from our thatch. {who} was throwing it about {when}.</Line>
    <Line story="Gorge">All four obelisks, and your eyebrows still on? Then it's the gorge for you.</Line>
    <Line story="Book">They say the gorge has gone quiet. Why are you standing here?</Line>
    <Line memory="saw" doing="walking">Another wizard? {who} went {way} {when}, and never wished me good day.</Line>
    <Line memory="told">You're not the first. I hear from {teller} that {who} was {where} {when}.</Line>
    <Line>Welcome to Ebertan. If you've come for the service, we're short of a priest.</Line>
    <Line>Years without a stranger, and now wizards on every path. It's the book, I suppose.</Line>
  </Greeting>

  <Topic name="Matheel; Father Matheel; the priest; priest">
    <Line memory="saw" doing="dead">I saw him fall {where}. Who will ring the bell for him?</Line>
    <Line memory="saw">Alive! I saw him myself, {where}, {when}.</Line>
    <Line story="Gorge">If the stones point to the gorge, then he went through it. And him with that knee.</Line>
    <Line story="Book">He's just beyond the gorge, then. Tell him we've kept the candles lit.</Line>
    <Line>He rang the evening bell as always. By morning his bed was cold and the lectern bare.</Line>
    <Line>He named me, and he buried my mother. Matheel is no thief. He ran from something.</Line>
    <Line>He left his boots by the door and took the book. What does that tell you?</Line>
  </Topic>

  <Topic name="the book; book; the holy book; holy book">
    <Line story="Gorge">Whatever waits in the gorge can't read. That's the one comfort I have.</Line>
    <Line story="Book">It goes to whoever reaches him first. Bring it home, won't you? The others wouldn't.</Line>
    <Line>It lay open on the lectern for three hundred years, and never a speck of dust settled on it.</Line>
    <Line>He read us a page at every harvest. The same page, mind, and never the same words.</Line>
  </Topic>

  <Topic name="the obelisks; obelisks; obelisk">
    <Line story="Gorge">You've read all four. They've no more to tell you, and nor have I.</Line>
    <Line story="Book">Just stones again, now. The goats will be glad of the shade.</Line>
    <Line>Four stones, out past the forests. Each holds a quarter of the way to him, and each has its guard.</Line>
    <Line>Take them in any order you like. But go quietly: the guards come to see about every noise.</Line>
  </Topic>

  <Topic name="the gorge; gorge; the mountains; mountains">
    <Line story="Gorge">Due east, where the mountains crack. Rest before you go in. There's no room to run.</Line>
    <Line story="Book">The birds have gone back to it. I never thought I'd see that.</Line>
    <Line>Something lives in it, and has since my grandfather's day. Find the obelisks first.</Line>
  </Topic>

  <Topic name="the wolves; wolves; the forest; forest; beasts">
    <Line>One wolf is a nuisance. But it howls, and then it isn't one wolf.</Line>
    <Line>They keep near their dens. Run far enough and they lose interest. Most people aren't that fit.</Line>
  </Topic>

  <Topic name="Ebertan; the village; village">
    <Line>Fifty souls, one well and no priest. We were happier when nobody had heard of us.</Line>
  </Topic>

  <!-- A villager with no news of a racer gives an opinion. One with news uses the default dialogue's lines. -->
  <Topic name="Ton">
    <Line who="other" memory="none">I haven't seen Ton, nor heard a word. And he's not a man you miss.</Line>
  </Topic>
  <Topic name="Mikel">
    <Line who="other" memory="none">I haven't seen Mikel, nor heard a word. That's how he likes it.</Line>
  </Topic>
  <Topic name="Vala">
    <Line who="other" memory="none">I haven't seen Vala, nor heard a word. Look for the scorch marks.</Line>
  </Topic>
  <Topic name="Nathaniel">
    <Line who="other" memory="none">I haven't seen Nathaniel, nor heard a word. I hope he's eating.</Line>
  </Topic>

  <Unknown>
    <Line>I know nothing about that. Matheel would have.</Line>
    <Line>Ask me about the priest, the book or the obelisks. Or turnips.</Line>
  </Unknown>

  <Afraid>
    <Line>Not now! Can't you hear them?</Line>
    <Line>Wizards! Get your head down!</Line>
  </Afraid>
</Dialogue>
