using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using System.Runtime.CompilerServices;

namespace Ebertan.Saving;

// The types that one script's fields hold. Nothing here is static, which would keep the script loaded.
sealed class Shapes(Assembly script)
{
    const int LongestName = 1000; // .NET parses a name by recursion
    const int MostTypesListed = 1000; // a generic type can lead to others without end

    readonly Assembly[] assemblies =
        [script, typeof(Npc).Assembly, typeof(object).Assembly, typeof(Stack<>).Assembly];
    readonly Dictionary<Type, Shape?> shapes = [];
    readonly Dictionary<string, Type?> types = [];

    public static Type DefinitionOf(Type type) => type.IsGenericType ? type.GetGenericTypeDefinition() : type;

    // For messages.
    public static string Spell(Type type) => type.IsConstructedGenericType
        ? $"{type.Name.Split('`')[0]}<{string.Join(", ", type.GenericTypeArguments.Select(Spell))}>"
        : type.Name;

    // Null for an inline array, of which reflection shows only the first item.
    public Shape? Of(Type type) =>
        shapes.TryGetValue(type, out Shape? shape) ? shape : shapes[type] = Choose(type);

    // By the name that its shape has. Null if there is none.
    public Type? Find(string name) => types.TryGetValue(name, out Type? type) || name.Length > LongestName
        ? type
        : types[name] = Type.GetType(name, _ => null, (_, part, _) =>
            assemblies.Select(assembly => assembly.GetType(part)).FirstOrDefault(found => found is not null));

    // The names that a save is likely to need: of the script's types, of those in their fields, and of the
    // members of both.
    public SortedSet<string> LikelyNames()
    {
        SortedSet<string> names = new(StringComparer.Ordinal);
        List<Type> met = [.. script.GetTypes().Where(type => !type.ContainsGenericParameters)];
        for (int index = 0; index < Math.Min(met.Count, MostTypesListed); ++index)
        {
            Type type = met[index];
            List<Type> inner = [.. type.HasElementType ? [type.GetElementType()!] : type.GenericTypeArguments];
            if (type.IsEnum)
            {
                names.UnionWith([type.ToString(), .. Enum.GetNames(type)]);
            }
            else if (Of(type) is SavedShape shape)
            {
                var fields = shape.IsNamed ? RecordShape.FieldsOf(type) : [];
                names.UnionWith([shape.Name, .. fields.Keys]);
                inner.AddRange(fields.Values.Select(field => field.FieldType));
            }
            met.AddRange([.. inner.Except(met)]);
        }
        return names;
    }

    static Shape? Choose(Type type) => DefinitionOf(type) switch
    {
        { IsArray: true } => new ArrayShape(type),
        var made when made.Name.StartsWith("<>z__ReadOnly") && !made.IsNested =>
            new ArrayShape(type.GenericTypeArguments[0].MakeArrayType()),
        var list when list == typeof(List<>) => new SequenceShape(type, "Add"),
        var queue when queue == typeof(Queue<>) => new SequenceShape(type, "Enqueue"),
        var stack when stack == typeof(Stack<>) => new SequenceShape(type, "Push", reversed: true),
        var table when table == typeof(Dictionary<,>) || table == typeof(HashSet<>) => new TableShape(type),
        var inline when inline.IsDefined(typeof(InlineArrayAttribute)) => null,
        _ => RecordShape.Suits(type) ? new RecordShape(type) : new ForeignShape(type),
    };
}
