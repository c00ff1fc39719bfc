using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using Ebertan.Bridge;

namespace Ebertan.Saving;

// A Dictionary or a HashSet shows its entries in the order of their slots, and a new entry takes the slot that
// was last vacated. So a restored one must have the same gaps, or it would come to another order. Only private
// fields tell of them.
sealed class Gaps(Type table)
{
    const int StartOfFreeList = -3; // a gap's `next` is this, less the next gap

    readonly FieldInfo entries = Find(table, "_entries");
    readonly FieldInfo used = Find(table, "_count");
    readonly FieldInfo first = Find(table, "_freeList");
    readonly FieldInfo count = Find(table, "_freeCount");
    readonly FieldInfo next = Find(Find(table, "_entries").FieldType.GetElementType()!, "next");

    // In the order in which they will be filled.
    public List<int> Of(object value)
    {
        List<int> gaps = [];
        for (int gap = (int)first.GetValue(value)!; gaps.Count < (int)count.GetValue(value)!;)
        {
            gaps.Add(gap);
            gap = StartOfFreeList - (int)next.GetValue(((Array)entries.GetValue(value)!).GetValue(gap))!;
        }
        // The last slot would be the last to be filled anyway.
        for (int slots = (int)used.GetValue(value)!; gaps.Count > 0 && gaps[^1] == slots - 1; --slots)
        {
            gaps.RemoveAt(gaps.Count - 1);
        }
        return gaps;
    }

    // `value` is empty, and has room for all. False as soon as `add` is.
    public bool FillAround<T>(object value, int[] gaps, T[] items, Func<T, bool> add)
    {
        var slots = (Array)entries.GetValue(value)!;
        for (int index = 0; index < gaps.Length; ++index)
        {
            object entry = slots.GetValue(gaps[index])!;
            next.SetValue(entry, StartOfFreeList - (index + 1 < gaps.Length ? gaps[index + 1] : -1));
            slots.SetValue(entry, gaps[index]);
        }
        int total = items.Length + gaps.Length;
        foreach ((int slot, T item) in Enumerable.Range(0, total).Except(gaps).Zip(items))
        {
            used.SetValue(value, slot);
            if (!add(item))
            {
                return false;
            }
        }
        used.SetValue(value, total);
        first.SetValue(value, gaps is [var gap, ..] ? gap : -1);
        count.SetValue(value, gaps.Length);
        return true;
    }

    static FieldInfo Find(Type type, string name) =>
        type.GetField(name, Script.DeclaredMembers | BindingFlags.IgnoreCase)
        ?? throw new Refusal($"this version of .NET has a {Shapes.Spell(type)} that is unknown to Ebertan");
}
