using System;
using System.Collections.Concurrent;
using System.ComponentModel;
using System.Diagnostics;
using System.Linq;
using System.Runtime.CompilerServices;

namespace Ebertan.Bridge;

readonly record struct Frame(string File, int Line, string Method);

/// <summary>The lines of a script that an exception has passed through. Not for scripts to use.</summary>
[EditorBrowsable(EditorBrowsableState.Never)]
public static class Trail
{
    const int MostFrames = 10;

    static readonly ConditionalWeakTable<Exception, ConcurrentQueue<Frame>> Trails = [];

    /// <summary>The exception filter that LineMarks puts in every method. It catches nothing.</summary>
    public static bool Note(Exception exception, string file, int line, string method)
    {
        if (Trails.GetOrCreateValue(exception) is { Count: < MostFrames } trail)
        {
            trail.Enqueue(new(file, line, method));
        }
        return false;
    }

    // Innermost first. One that met no marked method, as from a field's initialiser, has .NET's own lines.
    internal static Frame[] Of(Exception exception) => Trails.TryGetValue(exception, out var trail)
        ? [.. trail]
        : [.. new StackTrace(exception, fNeedFileInfo: true).GetFrames()
            .Where(IsInScript)
            .Take(MostFrames)
            .Select(frame =>
                new Frame(frame.GetFileName()!, frame.GetFileLineNumber(), frame.GetMethod()!.Name))];

    // Only scripts are collectible.
    static bool IsInScript(StackFrame frame) =>
        frame.GetFileName() is not null && frame.GetMethod() is { Module.Assembly.IsCollectible: true };
}
