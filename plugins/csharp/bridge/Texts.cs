using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;
using System.Text;

namespace Ebertan.Bridge;

// The host's texts as strings. A short one, such as a kind of terrain, is allocated only once.
sealed unsafe class Texts
{
    const int Longest = 64;
    const int MostKept = 256;

    readonly HashSet<string> kept = [];

    // Empty for null.
    public static string Decode(byte* text) => Marshal.PtrToStringUTF8((nint)text) ?? "";

    public string Read(byte* text)
    {
        Span<char> room = stackalloc char[Longest];
        ReadOnlySpan<byte> bytes = MemoryMarshal.CreateReadOnlySpanFromNullTerminated(text);
        if (!Encoding.UTF8.TryGetChars(bytes, room, out int length))
        {
            return Decode(text);
        }
        if (!kept.GetAlternateLookup<ReadOnlySpan<char>>().TryGetValue(room[..length], out string? found))
        {
            if (kept.Count == MostKept)
            {
                kept.Clear();
            }
            kept.Add(found = new string(room[..length]));
        }
        return found;
    }
}
