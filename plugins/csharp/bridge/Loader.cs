using System;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Runtime.InteropServices;
using System.Text;

namespace Ebertan.Bridge;

sealed record SourceFile(string Path, string Text);

// What the native half calls. Any thread, and for many worlds at once.
static unsafe class Loader
{
    // The host hands the first field back to `Unload`.
    struct Loaded
    {
        public ebt_library Library;
        public nint Script;
    }

    // .NET reads the environment for its cultures at their first use, which must come while it is still ours.
    [UnmanagedCallersOnly]
    static void SettleCultures() => _ = CultureInfo.CurrentCulture;

    [UnmanagedCallersOnly]
    static Status Load(ebt_host* host, byte* path, ebt_library** library)
    {
        using InvariantCulture culture = new();
        Script script = new(host, Texts.Decode(path));
        try
        {
            if (ReadSources(host, path) is { } files && script.Open(files) is { } described)
            {
                *library = &script.Arena.Copy(
                    new Loaded { Library = described, Script = script.Arena.Handle(script) })->Library;
                return Status.Ok;
            }
        }
        catch (Exception exception)
        {
            Fault.Of(exception).Report(host);
        }
        script.Dispose();
        return Status.BadInput;
    }

    [UnmanagedCallersOnly]
    static void Unload(ebt_library* library) => Arena.Target<Script>(((Loaded*)library)->Script).Dispose();

    // The file, or a folder's .cs files. Null if the host has reported that one cannot be read.
    static List<SourceFile>? ReadSources(ebt_host* host, byte* path)
    {
        List<string> paths = [];
        for (uint index = 0; host->list_files(host, path, index) is var name && name != null; ++index)
        {
            paths.Add(Path.Join(Texts.Decode(path), Texts.Decode(name)));
        }
        paths.RemoveAll(file => !file.EndsWith(".cs", StringComparison.OrdinalIgnoreCase));

        using Arena arena = new();
        List<SourceFile> files = [];
        foreach (string file in paths.Count > 0 ? paths : [Texts.Decode(path)])
        {
            nuint length;
            byte* text = host->read_text(host, arena.Text(file), &length);
            if (text == null)
            {
                return null;
            }
            files.Add(new(file, Encoding.UTF8.GetString(text, (int)length)));
        }
        return files;
    }
}
