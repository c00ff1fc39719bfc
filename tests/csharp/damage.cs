// Saves the Hoarder beside it, and restores it from every truncation and from many changes of those bytes. The
// host's checksum would let none of them through, so this calls the plugin's insides.
using System;
using System.Linq;
using System.Reflection;
using Ebertan;

static class Damage
{
    public static string Survey(Behaviour<State> npc)
    {
        Assembly plugin = typeof(Npc).Assembly;
        object Make(string type, params object[] arguments) =>
            Activator.CreateInstance(plugin.GetType("Ebertan." + type)!, arguments)!;

        object blueprint = Make("Bridge.Blueprint", npc.GetType(),
                                Array.CreateInstance(plugin.GetType("Ebertan.Bridge.Parameter")!, 0),
                                Make("Saving.Shapes", npc.GetType().Assembly));
        object mementos = Make("Saving.Mementos", blueprint);
        object? Call(string method, params object[] arguments) =>
            mementos.GetType().GetMethod(method)!.Invoke(mementos, arguments);

        Call("RestoreShared", ((ArraySegment<byte>)Call("SaveShared")!).ToArray());
        byte[] sound = [.. (ArraySegment<byte>)Call("Save", Make("Saving.Owner", npc, new object[0]))!];
        object copy = Make("Saving.Owner", Activator.CreateInstance(npc.GetType())!, new object[0]);

        // "restored", "refused", or the name of an exception that explains nothing.
        string Restore(byte[] bytes)
        {
            try
            {
                Call("Restore", copy, bytes);
                return "restored";
            }
            catch (TargetInvocationException wrapper) when (wrapper.InnerException is { } cause)
            {
                return cause.GetType().Name == "Refusal" ? "refused" : cause.GetType().Name;
            }
        }

        Random random = new(1);
        byte[] Changed()
        {
            byte[] bytes = [.. sound];
            bytes[random.Next(bytes.Length)] = (byte)random.Next(256);
            return bytes;
        }

        var cut = Enumerable.Range(0, sound.Length).Select(length => Restore(sound[..length]));
        var changed = Enumerable.Range(0, 3000).Select(_ => Restore(Changed()));
        return $"whole: {Restore(sound)}; cut: {string.Join(", ", cut.Distinct().Order())}; "
               + $"changed: {string.Join(", ", changed.Distinct().Order())}";
    }
}
