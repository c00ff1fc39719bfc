using System;

namespace Ebertan.Bridge;

// The order in which the NPCs of a batch think: those who are in one state follow each other. The processor
// then foresees a script's `switch`, which saves more time than the sorting takes.
sealed unsafe class Order
{
    const uint Groups = 16; // further states share these

    uint[] next = [];

    // For each index, the one that follows. Those from the batch's `count` on are no NPCs: each starts a group,
    // and `count` itself starts the whole. The chain ends at the span's length.
    public ReadOnlySpan<uint> ByState(ebt_batch* batch)
    {
        uint count = batch->count;
        if (next.Length < count + Groups)
        {
            next = new uint[count + Groups];
        }
        fixed (uint* links = next)
        {
            uint* starts = links + count;
            for (uint group = 0; group < Groups; ++group)
            {
                starts[group] = count + group + 1;
            }
            ebt_intent* intents = batch->intents;
            uint stride = batch->intent_stride;
            for (uint index = count; index-- > 0;)
            {
                uint* start = starts + Strided.At(intents, stride, index)->state % Groups;
                links[index] = *start;
                *start = index;
            }
        }
        return next.AsSpan(0, (int)(count + Groups));
    }
}
