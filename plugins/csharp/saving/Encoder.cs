using System;
using System.Collections.Generic;
using System.IO;
using System.Runtime.InteropServices;
using Ebertan.Bridge;

namespace Ebertan.Saving;

// What a value starts with. A number, a bool, a char or a string starts with its TypeCode.
enum Tag : byte
{
    Null = 0,
    Choice = 32, // of an enum: the names of the type and of the member
    Inline = 33, // a body
    Object = 34, // its number. Bodies follow the last field in that order, so a long chain needs no deep stack
    Home = 35, // the route to an object that the script makes by itself
}

// Turns values into bytes. A body is a type's name, a layout and parts. A name is its place in `names`, from 1,
// or else 0 and a text.
sealed class Encoder(Shapes shapes, Dictionary<string, int> names)
{
    public const int DeepestStruct = 64;

    readonly BinaryWriter writer = new(new MemoryStream());
    readonly Dictionary<object, int> numbers = new(ReferenceEqualityComparer.Instance);
    readonly List<(object Value, Route Route)> objects = [];
    readonly List<Part> parts = []; // of the bodies being written, the innermost last
    Func<object, Route?> homeOf = _ => null;

    // Those met since `Begin`, but for those that have a home.
    public IReadOnlyList<(object Value, Route Route)> Objects => objects;

    // Unless null, the bytes can be compared but not restored, and this says why.
    public string? Obstacle { get; private set; }

    public void Begin(Func<object, Route?> homes)
    {
        writer.BaseStream.SetLength(0);
        numbers.Clear();
        objects.Clear();
        parts.Clear();
        homeOf = homes;
        Obstacle = null;
    }

    public void Field(string name, object? value) => Value(value, null, new(name), 0);

    // The bytes last until `Begin`.
    public ArraySegment<byte> End()
    {
        for (int index = 0; index < objects.Count; ++index)
        {
            Body(objects[index].Value, objects[index].Route, 0);
        }
        ((MemoryStream)writer.BaseStream).TryGetBuffer(out ArraySegment<byte> bytes);
        return bytes;
    }

    public void Count(int count) => writer.Write7BitEncodedInt(count);

    public void Name(string name)
    {
        Count(names.TryGetValue(name, out int place) ? place : 0);
        if (place == 0)
        {
            Text(name);
        }
    }

    // By UTF-16 units, as a string need not be valid Unicode.
    public void Text(string text)
    {
        Count(text.Length);
        foreach (char unit in text)
        {
            Count(unit);
        }
    }

    void Value(object? value, Route? parent, Label label, int depth)
    {
        switch (value)
        {
            case null:
                writer.Write((byte)Tag.Null);
                break;
            case Enum:
                writer.Write((byte)Tag.Choice);
                Name(value.GetType().ToString());
                Name(value.ToString()!);
                break;
            case int or float or bool or double or string or uint or long or ulong
                or short or ushort or byte or sbyte or char or decimal:
                Plain((IConvertible)value);
                break;
            case ValueType or Array { Length: 0 }: // .NET shares empty arrays
                writer.Write((byte)Tag.Inline);
                Body(value, new(parent, label), depth + 1);
                break;
            case var _ when homeOf(value) is { } home:
                Home(home.Labels());
                break;
            default:
                if (numbers.TryAdd(value, objects.Count))
                {
                    objects.Add((value, new(parent, label)));
                }
                writer.Write((byte)Tag.Object);
                Count(numbers[value]);
                break;
        }
    }

    // Processors differ in the NaN that they make.
    void Plain(IConvertible value)
    {
        writer.Write((byte)value.GetTypeCode());
        switch (value)
        {
            case string text:
                Text(text);
                break;
            case float number:
                writer.Write(float.IsNaN(number) ? float.NaN : number);
                break;
            case double number:
                writer.Write(double.IsNaN(number) ? double.NaN : number);
                break;
            case decimal number:
                writer.Write(number);
                break;
            default:
                long whole = value is ulong large ? (long)large : value.ToInt64(null);
                writer.Write7BitEncodedInt64((whole << 1) ^ (whole >> 63));
                break;
        }
    }

    void Home(Stack<Label> labels)
    {
        writer.Write((byte)Tag.Home);
        Count(labels.Count);
        foreach (Label label in labels)
        {
            Count(label.Name is null ? label.Index + 1 : 0);
            if (label.Name is not null)
            {
                Name(label.Name);
            }
        }
    }

    void Body(object value, Route route, int depth)
    {
        string Refuse(string detail = "") =>
            $"the field {route} holds a value of the type {Shapes.Spell(value.GetType())}{detail}, "
            + "which a save cannot hold";

        if (depth > DeepestStruct || shapes.Of(value.GetType()) is not { } shape)
        {
            throw new Refusal(Refuse());
        }
        int[] layout = shape.LayoutOf(value);
        if (shape is not SavedShape || (shape is TableShape && layout[0] == TableShape.UnknownComparer))
        {
            Obstacle ??= Refuse(shape is TableShape ? " with a comparer of its own" : "");
        }
        Name(shape.Name);
        Count(layout.Length);
        foreach (int number in layout)
        {
            Count(number);
        }
        int first = parts.Count;
        shape.AddParts(value, parts);
        writer.Write(shape.IsNamed);
        Count(parts.Count - first);
        for (int index = first; index < parts.Count; ++index)
        {
            (Label label, object? part) = parts[index];
            if (shape.IsNamed)
            {
                Name(label.Name!);
            }
            Value(part, route, label, depth);
        }
        CollectionsMarshal.SetCount(parts, first);
    }
}
