using System;
using System.Collections.Generic;
using System.IO;
using Ebertan.Bridge;

namespace Ebertan.Saving;

// A saved object or struct. A part is null, a plain value, a Choice, a Home or a Node.
sealed class Node
{
    public string Type = "";
    public bool IsNamed;
    public int[] Layout = [];
    public Label[] Labels = [];
    public object?[] Parts = [];
}

sealed record Choice(string Type, string Member);

sealed record Home(Label[] Labels);

// Reads what an Encoder wrote, with no regard to the script as it now is. It trusts none of the bytes.
sealed class Decoder(byte[] bytes, string[] names)
{
    readonly BinaryReader reader = new(new MemoryStream(bytes));
    readonly List<Node> objects = [];

    long Left => bytes.Length - reader.BaseStream.Position;

    public static void Require(bool sound)
    {
        if (!sound)
        {
            throw Damage();
        }
    }

    // Runs `read`, and then reads the bodies of the objects that it met, which must end the bytes.
    public T Whole<T>(Func<Decoder, T> read)
    {
        try
        {
            T result = read(this);
            for (int index = 0; index < objects.Count; ++index)
            {
                Body(objects[index], 0);
            }
            Require(Left == 0);
            return result;
        }
        catch (Exception exception) when (exception is IOException or FormatException or OverflowException)
        {
            throw Damage();
        }
    }

    public T[] List<T>(Func<int, T> item)
    {
        int count = Count();
        Require(count <= Left);
        var items = new T[count];
        for (int index = 0; index < count; ++index)
        {
            items[index] = item(index);
        }
        return items;
    }

    public string Text() => new(List(_ => checked((char)Count())));

    public string Name()
    {
        int place = Count();
        Require(place <= names.Length);
        return place == 0 ? Text() : names[place - 1];
    }

    public object? Value(int depth = 0) => (Tag)reader.ReadByte() switch
    {
        Tag.Null => null,
        Tag.Choice => new Choice(Name(), Name()),
        Tag.Inline => Body(new(), depth + 1),
        Tag.Object => Object(Count()),
        Tag.Home => new Home(List(_ => Label())),
        var code => Plain((TypeCode)code),
    };

    static Refusal Damage() => new("its saved fields are damaged");

    int Count() => reader.Read7BitEncodedInt() is >= 0 and var count ? count : throw Damage();

    Label Label() => Count() is > 0 and var place ? new(null, place - 1) : new(Name());

    long Integer()
    {
        long folded = reader.Read7BitEncodedInt64();
        return (folded >>> 1) ^ -(folded & 1);
    }

    object Plain(TypeCode code) => code switch
    {
        TypeCode.String => Text(),
        TypeCode.Single => reader.ReadSingle(),
        TypeCode.Double => reader.ReadDouble(),
        TypeCode.Decimal => reader.ReadDecimal(),
        TypeCode.UInt64 => (ulong)Integer(),
        >= TypeCode.Boolean and <= TypeCode.Int64 => Convert.ChangeType(Integer(), code),
        _ => throw Damage(),
    };

    Node Object(int number)
    {
        Require(number <= objects.Count);
        if (number == objects.Count)
        {
            objects.Add(new());
        }
        return objects[number];
    }

    Node Body(Node node, int depth)
    {
        Require(depth <= Encoder.DeepestStruct);
        node.Type = Name();
        node.Layout = List(_ => Count());
        node.IsNamed = reader.ReadBoolean();
        (Label Label, object? Value)[] parts =
            List(index => (node.IsNamed ? new Label(Name()) : new(null, index), Value(depth)));
        node.Labels = Array.ConvertAll(parts, part => part.Label);
        node.Parts = Array.ConvertAll(parts, part => part.Value);
        return node;
    }
}
