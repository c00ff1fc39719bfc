// Logs C that asserts, of plugin.h, every offset, size and constant that the managed half takes for granted.
using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;
using Ebertan;

class Layout : Behaviour<Layout.State>
{
    public enum State { Only }

    // The enums whose constants are not EBT_ + their own name.
    static readonly Dictionary<string, string> Prefixes = new()
    {
        ["Status"] = "EBT", ["LogLevel"] = "EBT_LOG", ["Facing"] = "EBT_FACE", ["Audience"] = "EBT_TO",
        ["DataType"] = "EBT_TYPE", ["CastResult"] = "EBT_CAST", ["CharacterType"] = "EBT_CHARACTER",
        ["EffectKind"] = "EBT_EFFECT", ["BehaviourFlags"] = "EBT_BEHAVIOUR",
        ["PlaceMeasure"] = "EBT_MEASURE", ["PlaceLayout"] = "EBT_LAYOUT", ["PlaceOf"] = "EBT_OF",
    };

    public override State Think(Npc npc, State state)
    {
        Type[] types = [.. typeof(Npc).Assembly.GetTypes().Where(type => type.Namespace == "Ebertan")];
        foreach (string claim in types.Where(type => type.Name.StartsWith("ebt_")).SelectMany(Fields)
                     .Concat(types.Where(type => type.IsEnum).SelectMany(Constants))
                     .Append($"sizeof(ebt_value) == {SizeOf(types.Single(type => type.Name == "ebt_value"))}")
                     .Append($"sizeof(ebt_sighting) >= {SizeOf(typeof(Sighting))}"))
        {
            npc.Log($"_Static_assert({claim}, \"{claim}\");");
        }
        return state;
    }

    static int SizeOf(Type type) => type.IsValueType ? RuntimeHelpers.SizeOf(type.TypeHandle) : IntPtr.Size;

    static IEnumerable<string> Fields(Type type)
    {
        foreach (FieldInfo field in type.GetFields())
        {
            long offset = Marshal.OffsetOf(type, field.Name);
            string name = type.IsExplicitLayout && offset == 8 ? "as." + field.Name : field.Name;
            yield return $"offsetof({type.Name}, {name}) == {offset}";
            yield return $"sizeof((({type.Name}*)0)->{name}) == {SizeOf(field.FieldType)}";
            yield return $"_Generic((({type.Name}*)0)->{name}, float: 1, double: 1, default: 0) == "
                         + (field.FieldType == typeof(float) || field.FieldType == typeof(double) ? 1 : 0);
        }
    }

    static IEnumerable<string> Constants(Type type) => type.GetFields(BindingFlags.Public | BindingFlags.Static)
        .Select(field => $"{PrefixOf(type)}{Shout(field.Name)} == {field.GetRawConstantValue()}");

    static string PrefixOf(Type type) => Prefixes.GetValueOrDefault(type.Name, "EBT" + Shout(type.Name));

    // NoPath is _NO_PATH.
    static string Shout(string name) =>
        string.Concat(name.Select(letter => char.IsUpper(letter) ? $"_{letter}" : $"{letter}"))
            .ToUpperInvariant();
}
