using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using Ebertan.Bridge;

namespace Ebertan.Saving;

// A script's static fields. They are not saved, so they must be as they were when it loaded.
sealed class Statics
{
    const BindingFlags Declared =
        BindingFlags.DeclaredOnly | BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.Static;

    readonly Encoder encoder;
    readonly SortedList<string, FieldInfo> fields = new(StringComparer.Ordinal);
    readonly Dictionary<string, byte[]> atLoad = [];

    public Statics(Assembly script, Shapes shapes)
    {
        encoder = new(shapes, []);
        foreach (FieldInfo field in script.GetTypes()
                     .Where(type => !type.FullName!.Contains("<>") && !type.FullName.StartsWith("<Private"))
                     .SelectMany(type => type.GetFields(Declared))
                     .Where(field => !field.IsLiteral))
        {
            string name = $"{field.DeclaringType!.FullName!.Replace('+', '.')}.{RecordShape.NameOf(field)}";
            fields[name] = field;
            try
            {
                atLoad[name] = [.. Encode(name, field)];
            }
            catch (Exception)
            {
                atLoad[name] = []; // the script can run, and a save is refused in the same words
            }
        }
    }

    public object? ValueOf(string name) =>
        fields.GetValueOrDefault(name) is { DeclaringType.ContainsGenericParameters: false } field
            ? field.GetValue(null)
            : null;

    // The way to each object that they hold. Throws if one has changed.
    public Dictionary<object, Route> Homes()
    {
        foreach ((string name, FieldInfo field) in fields)
        {
            if (!Encode(name, field).AsSpan().SequenceEqual(atLoad[name]))
            {
                throw new Refusal($"the static field {name} has changed, and a save cannot hold that");
            }
        }
        encoder.Begin(_ => null);
        foreach ((string name, FieldInfo field) in fields)
        {
            encoder.Field(name, field.GetValue(null));
        }
        encoder.End();
        return encoder.Objects
            .ToDictionary(met => met.Value, met => met.Route, ReferenceEqualityComparer.Instance);
    }

    ArraySegment<byte> Encode(string name, FieldInfo field)
    {
        if (field.DeclaringType!.ContainsGenericParameters)
        {
            throw new Refusal($"the static field {name} is in a generic type, where a change cannot be seen");
        }
        encoder.Begin(_ => null);
        encoder.Field(name, field.GetValue(null));
        return encoder.End();
    }
}
