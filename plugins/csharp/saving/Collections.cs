using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;

namespace Ebertan.Saving;

abstract class ItemsShape(Type type) : SavedShape(type)
{
    public override bool IsNamed => false;

    public override void AddParts(object value, List<Part> parts)
    {
        int index = 0;
        foreach (object? item in (IEnumerable)value)
        {
            parts.Add(new(new(null, index++), item));
        }
    }

    public override Type TypeOf(Label part) => Type.GetElementType() ?? Type.GenericTypeArguments[0];
}

// Its layout is its lengths. It also stands for the read-only lists that the compiler makes of `[a, b]`.
sealed class ArrayShape(Type type) : ItemsShape(type)
{
    public override int[] LayoutOf(object value) => value is Array array
        ? [.. Enumerable.Range(0, array.Rank).Select(array.GetLength)]
        : [((ICollection)value).Count];

    public override object Make(Node saved)
    {
        double count = saved.Layout.Aggregate(1.0, (product, length) => product * length);
        Decoder.Require(saved.Layout.Length == Type.GetArrayRank() && count == saved.Parts.Length);
        return Array.CreateInstanceFromArrayType(Type, saved.Layout);
    }

    public override bool Fill(object value, Node saved, object?[] parts)
    {
        int[] at = new int[saved.Layout.Length];
        foreach (object? part in parts)
        {
            ((Array)value).SetValue(part, at);
            for (int axis = at.Length - 1; axis >= 0 && ++at[axis] == saved.Layout[axis]; --axis)
            {
                at[axis] = 0;
            }
        }
        return true;
    }
}

// A List, a Queue or a Stack, which shows its items in the reverse of the order in which they went in.
sealed class SequenceShape(Type type, string adder, bool reversed = false) : ItemsShape(type)
{
    readonly MethodInfo add = type.GetMethod(adder)!;

    public override object Make(Node saved) => Activator.CreateInstance(Type)!;

    public override bool Fill(object value, Node saved, object?[] parts)
    {
        foreach (object? part in reversed ? Enumerable.Reverse(parts) : parts)
        {
            add.Invoke(value, [part]);
        }
        return true;
    }
}

// A HashSet, or a Dictionary, whose parts are a key and a value by turns. Its layout is its comparer, and then
// its gaps.
sealed class TableShape(Type type) : ItemsShape(type)
{
    public const int UnknownComparer = 3;

    static readonly object?[] Comparers = [null, StringComparer.Ordinal, StringComparer.OrdinalIgnoreCase];

    readonly int width = type.GenericTypeArguments.Length;
    readonly MethodInfo add = type.GetMethod("TryAdd") ?? type.GetMethod("Add")!;
    readonly PropertyInfo comparer = type.GetProperty("Comparer")!;
    readonly Gaps gaps = new(type);

    readonly object usualComparer = typeof(EqualityComparer<>).MakeGenericType(type.GenericTypeArguments[0])
        .GetProperty("Default")!.GetValue(null)!;

    public override bool FillsLast => true;

    public override int[] LayoutOf(object value)
    {
        object? own = comparer.GetValue(value);
        int known = own == usualComparer ? 0 : Array.IndexOf(Comparers, own);
        return [known < 0 ? UnknownComparer : known, .. gaps.Of(value)];
    }

    public override void AddParts(object value, List<Part> parts)
    {
        if (value is not IDictionary dictionary)
        {
            base.AddParts(value, parts);
            return;
        }
        int index = 0;
        foreach (DictionaryEntry entry in dictionary)
        {
            bool isSpelt = entry.Key is string or Enum or int;
            parts.Add(new(new($"Keys[{index}]"), entry.Key));
            parts.Add(new(new(isSpelt ? $"[{entry.Key}]" : $"Values[{index}]"), entry.Value));
            ++index;
        }
    }

    public override Type TypeOf(Label part) => Type.GenericTypeArguments[part.Index % width];

    public override object Make(Node saved)
    {
        Decoder.Require(saved.Layout is [< UnknownComparer, ..] && saved.Parts.Length % width == 0);
        int[] vacant = saved.Layout[1..];
        int slots = saved.Parts.Length / width + vacant.Length;
        Decoder.Require(vacant.Where(gap => gap < slots).Distinct().Count() == vacant.Length);
        return Type.GetConstructor([typeof(int), comparer.PropertyType])!
            .Invoke([slots, Comparers[saved.Layout[0]]]);
    }

    public override bool Fill(object value, Node saved, object?[] parts)
    {
        object?[][] entries = [.. parts.Chunk(width)];
        return gaps.FillAround(value, saved.Layout[1..], entries, entry => (bool)add.Invoke(value, entry)!);
    }
}
