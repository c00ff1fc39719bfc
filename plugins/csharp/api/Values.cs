using System;
using System.Numerics;
using System.Runtime.CompilerServices;

namespace Ebertan;

/// <summary>A cell of the map. Every distance is in cells.</summary>
/// <param name="X">Increases to the east, from the map's left edge.</param>
/// <param name="Z">Increases to the south, from the map's top edge.</param>
public readonly record struct Cell(int X, int Z)
{
    /// <summary>The straight-line distance to another cell.</summary>
    public float DistanceTo(Cell other)
    {
        float x = other.X - X;
        float z = other.Z - Z;
        return MathF.Sqrt(x * x + z * z);
    }
}

/// <summary>A position, in world units. It converts to and from a <see cref="Vector3"/>.</summary>
/// <param name="X">Increases to the east.</param>
/// <param name="Y">Increases upwards.</param>
/// <param name="Z">Increases to the south.</param>
public readonly record struct Point(float X, float Y, float Z)
{
    /// <summary>Converts a point to a vector with the same coordinates.</summary>
    public static implicit operator Vector3(Point point) => new(point.X, point.Y, point.Z);

    /// <summary>Converts a vector to a point with the same coordinates.</summary>
    public static implicit operator Point(Vector3 vector) => new(vector.X, vector.Y, vector.Z);
}

/// <summary>Identifies a character. You can keep it between thinks. <c>null</c> means nobody.</summary>
public readonly record struct NpcId
{
    internal readonly uint Handle;

    internal NpcId(uint handle) => Handle = handle;

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    internal static NpcId? From(uint handle) => handle == 0 ? null : new NpcId(handle);

    internal static uint HandleOf(NpcId? npc) => npc.GetValueOrDefault().Handle;

    /// <summary>The handle's number. For the character's name, use <see cref="World.NameOf"/>.</summary>
    public override string ToString() => Handle.ToString();
}

/// <summary>
/// An argument of a named function. A number, bool, string, <see cref="Cell"/>, <see cref="Point"/> or <see
/// cref="NpcId"/> converts to it implicitly. So does an array of doubles, or of any of the other types.
/// </summary>
public readonly struct Argument
{
    // A name or a list is in `Reference`, a point in `Point`, and anything else in `Plain`.
    internal readonly ebt_value Plain;
    internal readonly Point Point;
    internal readonly object? Reference;

    Argument(ebt_value plain, object? reference = null, Point point = default)
    {
        Plain = plain;
        Point = point;
        Reference = reference;
    }

    static Argument List<T>(DataType type, T[] items, Converter<T, Argument> convert) =>
        new(new() { type = type | DataType.List }, Array.ConvertAll(items, convert));

#pragma warning disable CS1591 // the type's summary covers its conversions
    public static implicit operator Argument(double number) =>
        new(new() { type = DataType.Number, number = number });

    public static implicit operator Argument(bool holds) =>
        new(new() { type = DataType.Boolean, number = holds ? 1 : 0 });

    public static implicit operator Argument(string name) => new(new() { type = DataType.Name }, name);
    public static implicit operator Argument(Cell place) => new(new() { type = DataType.Place, place = place });
    public static implicit operator Argument(Point point) => new(new() { type = DataType.Point }, point: point);

    public static implicit operator Argument(NpcId? npc) =>
        new(new() { type = DataType.Npc, npc = NpcId.HandleOf(npc) });

    public static implicit operator Argument(double[] items) => List(DataType.Number, items, item => item);
    public static implicit operator Argument(bool[] items) => List(DataType.Boolean, items, item => item);
    public static implicit operator Argument(string[] items) => List(DataType.Name, items, item => item);
    public static implicit operator Argument(Cell[] items) => List(DataType.Place, items, item => item);
    public static implicit operator Argument(Point[] items) => List(DataType.Point, items, item => item);
    public static implicit operator Argument(NpcId[] items) => List(DataType.Npc, items, item => item);
#pragma warning restore CS1591
}
