using System;
using System.Runtime.CompilerServices;

namespace Ebertan.Bridge;

// What makes a point of a cell that no map gives a height.
readonly record struct Floor(float CellSize, float Height)
{
    public Point MiddleOf(Cell cell) => new((cell.X + 0.5f) * CellSize, Height, (cell.Z + 0.5f) * CellSize);
}

// The host's values as C#'s: parameters, and the results of named functions.
static unsafe class Conversion
{
    // None if the host has no such type.
    public static DataType DataTypeOf(Type type)
    {
        if (type.IsSZArray)
        {
            DataType item = DataTypeOf(type.GetElementType()!);
            return item == DataType.None || item.HasFlag(DataType.List) ? DataType.None : item | DataType.List;
        }
        type = Nullable.GetUnderlyingType(type) ?? type;
        return type == typeof(float) || type == typeof(double) || type == typeof(int) ? DataType.Number
            : type == typeof(bool) ? DataType.Boolean
            : type == typeof(string) ? DataType.Name
            : type == typeof(Cell) ? DataType.Place
            : type == typeof(Point) ? DataType.Point
            : type == typeof(NpcId) ? DataType.Npc
            : DataType.None;
    }

    // `type` is one whose DataTypeOf is the value's, but that a cell on the `floor` may stand for a point.
    // `subject` names the value in a message.
    public static object? Read(in ebt_value value, Type type, string subject, Floor floor = default)
    {
        if (type.IsArray)
        {
            var items = Array.CreateInstanceFromArrayType(type, (int)value.count);
            for (int index = 0; index < items.Length; ++index)
            {
                items.SetValue(Read(value.items[index], type.GetElementType()!, subject, floor), index);
            }
            return items;
        }
        Type plain = Nullable.GetUnderlyingType(type) ?? type;
        return value.type switch
        {
            DataType.Number when plain == typeof(float) => (float)value.number,
            DataType.Number when plain == typeof(int) => Whole(value.number, subject),
            DataType.Number => value.number,
            DataType.Boolean => value.number != 0,
            DataType.Name => Texts.Decode(value.name),
            DataType.Place when plain == typeof(Point) => floor.MiddleOf(value.place),
            DataType.Place => value.place,
            DataType.Point => *value.point,
            _ when value.npc == 0 && plain == type =>
                throw new Refusal($"{subject} is nobody; take it as NpcId?"),
            _ => NpcId.From(value.npc),
        };
    }

    // The JIT keeps only the test for T, and drops the boxes.
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static T Result<T>(in ebt_value value, string function)
    {
        if (typeof(T) == typeof(bool) && value.type == DataType.Boolean)
        {
            return (T)(object)(value.number != 0);
        }
        if (typeof(T) == typeof(double) && value.type == DataType.Number)
        {
            return (T)(object)value.number;
        }
        if (typeof(T) == typeof(float) && value.type == DataType.Number)
        {
            return (T)(object)(float)value.number;
        }
        if (typeof(T) == typeof(Cell) && value.type == DataType.Place)
        {
            return (T)(object)value.place;
        }
        if (typeof(T) == typeof(Point) && value.type == DataType.Point)
        {
            return (T)(object)*value.point;
        }
        if (typeof(T) == typeof(NpcId?) && value.type == DataType.Npc)
        {
            return Unsafe.BitCast<NpcId?, T>(NpcId.From(value.npc));
        }
        return (T)BoxedResult(value, typeof(T), function)!;
    }

    static object? BoxedResult(in ebt_value value, Type type, string function)
    {
        if (value.type == DataType.None || value.type != DataTypeOf(type))
        {
            throw new Refusal($"{function} gives {Describe(value.type)}, which cannot be read as {type.Name}");
        }
        return Read(value, type, $"the result of {function}");
    }

    static int Whole(double number, string subject) => number == (int)number
        ? (int)number
        : throw new Refusal($"{subject} must be a whole number, not {number}");

    static string Describe(DataType type) => type switch
    {
        DataType.None => "nothing",
        DataType.Npc => "an NPC",
        _ when type.HasFlag(DataType.List) => $"a list, each item {Describe(type & ~DataType.List)}",
        _ => $"a {type.ToString().ToLowerInvariant()}",
    };
}
