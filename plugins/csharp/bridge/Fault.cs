using System;
using System.IO;
using System.Linq;
using System.Reflection;

namespace Ebertan.Bridge;

// Something wrong with a script, and where. `File` is null if it has no place there.
sealed unsafe record Fault(string? File, int Line, string Cause)
{
    public static Fault Of(Exception exception)
    {
        while (exception is TargetInvocationException or TypeInitializationException
               && exception.InnerException is { } inner)
        {
            exception = inner;
        }
        string cause = exception is Refusal
            ? exception.Message
            : $"{exception.GetType().Name}: {MessageOf(exception)}";
        return Trail.Of(exception) switch
        {
            [] => new(null, 0, cause),
            [var only] => new(only.File, only.Line, cause),
            [var first, ..] frames =>
                new(first.File, first.Line, cause + string.Concat(frames.Select(Describe))),
        };
    }

    // In setup, where an error fails the load.
    public void Report(ebt_host* host, LogLevel level = LogLevel.Error)
    {
        using Arena arena = new();
        host->report(host, level, arena.Text(File), (uint)Line, arena.Text(Cause));
    }

    public override string ToString() => File is null ? Cause : $"{Place(File, Line)}: {Cause}";

    static string Describe(Frame frame) => $"\n  at {Place(frame.File, frame.Line)}, in {frame.Method}";

    // A fault is an event, and events are the same wherever the files lie.
    static string Place(string file, int line) => $"{Path.GetFileName(file)}:{line}";

    // A script can override it.
    static string MessageOf(Exception exception)
    {
        try
        {
            return exception.Message;
        }
        catch (Exception)
        {
            return "its Message throws";
        }
    }
}
