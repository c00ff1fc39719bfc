using System;
using System.Collections.Generic;

namespace Ebertan.Bridge;

// A script has asked for something that makes no sense. The message says it all, without the exception's type.
sealed unsafe class Refusal(string message) : ArgumentException(message)
{
    // Takes the host's answer to a request.
    public static void Check(byte* reason)
    {
        if (reason != null)
        {
            Throw(reason);
        }
    }

    public static Refusal Unknown(ebt_host* host, string kind, string name, IReadOnlyList<string> candidates) =>
        new($"unknown {kind} \"{name}\"{DidYouMean(host, name, candidates)}");

    // Empty if none is near.
    public static string DidYouMean(ebt_host* host, string name, IReadOnlyList<string> candidates)
    {
        using Arena arena = new();
        byte* nearest = host->suggest(host, arena.Text(name), arena.Texts(candidates), (uint)candidates.Count);
        return nearest == null ? "" : $"; did you mean \"{Texts.Decode(nearest)}\"?";
    }

    static void Throw(byte* reason) => throw new Refusal(Texts.Decode(reason));
}
