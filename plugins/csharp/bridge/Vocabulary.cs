using System;
using System.Collections.Generic;
using System.Runtime.CompilerServices;
using System.Text;

namespace Ebertan.Bridge;

// The names of one kind, such as the actions, and their ids. Scripts spell a name out at every use, so finding
// one again takes a single comparison.
sealed unsafe class Vocabulary(ebt_host* host, string kind, Func<uint, string?> nameOf, Func<string, uint>? idOf = null)
{
    const int RecentCount = 64;

    [InlineArray(RecentCount)]
    struct Recent
    {
        (string? Name, uint Id) first;
    }

    readonly List<string> names = []; // the id of each is its index + 1
    readonly Dictionary<string, uint> ids = [];
    Recent recent;
    Recent displaced; // so that two names with one place do not keep pushing each other out

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public uint Id(string name)
    {
        ref (string? Name, uint Id) entry = ref recent[PlaceOf(name)];
        return ReferenceEquals(entry.Name, name) ? entry.Id : Find(name);
    }

    // Null for 0.
    public string? Name(uint id)
    {
        if (id > names.Count)
        {
            Learn();
        }
        return id == 0 ? null : names[(int)id - 1];
    }

    public IReadOnlyList<string> All()
    {
        Learn();
        return names;
    }

    // For a literal, the JIT works this out as it compiles.
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    static int PlaceOf(string name) => name.Length == 0
        ? 0
        : (name.Length + 3 * name[name.Length / 2] + 7 * name[name.Length - 1]) & (RecentCount - 1);

    [MethodImpl(MethodImplOptions.NoInlining)]
    uint Find(string name)
    {
        int place = PlaceOf(name);
        if (ReferenceEquals(displaced[place].Name, name))
        {
            return displaced[place].Id;
        }
        if (!ids.TryGetValue(name, out uint id))
        {
            Learn();
            // Only the host knows that accents which are not composed mean the same.
            if (!ids.TryGetValue(name, out id) && (Ascii.IsValid(name) || (id = idOf?.Invoke(name) ?? 0) == 0))
            {
                throw Refusal.Unknown(host, kind, name, names);
            }
        }
        displaced[place] = recent[place];
        recent[place] = (name, id);
        return id;
    }

    // The host only ever adds names.
    void Learn()
    {
        while (nameOf((uint)names.Count + 1) is { } name)
        {
            names.Add(name);
            ids.TryAdd(name, (uint)names.Count);
        }
    }
}
