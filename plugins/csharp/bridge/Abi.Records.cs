// The values of plugin.h that generated/Abi.cs lacks. A test checks each field and constant against the header.
using System.Runtime.InteropServices;

#pragma warning disable CS0649 // the host writes them

namespace Ebertan;

enum Status : uint { Ok, BadInput, Failed = 5 }

[StructLayout(LayoutKind.Explicit)]
unsafe struct ebt_value
{
    [FieldOffset(0)] public DataType type;
    [FieldOffset(4)] public uint count;
    [FieldOffset(8)] public double number;
    [FieldOffset(8)] public byte* name;
    [FieldOffset(8)] public Cell place;
    [FieldOffset(8)] public uint npc;
    [FieldOffset(8)] public ebt_value* items;
    [FieldOffset(8)] public Point* point;
}
