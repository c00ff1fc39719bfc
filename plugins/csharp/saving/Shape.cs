using System;
using System.Collections.Generic;
using System.Linq;
using System.Numerics;
using System.Reflection;
using System.Runtime.CompilerServices;
using Ebertan.Bridge;

namespace Ebertan.Saving;

// How the values of one type come apart. One that is not a `SavedShape` can only be seen to have changed.
abstract class Shape(Type type)
{
    public Type Type => type;
    public string Name { get; } = type.ToString();

    // Whether its parts go by name, and not by order.
    public virtual bool IsNamed => true;

    // What there is to know beside the parts, such as an array's lengths.
    public virtual int[] LayoutOf(object value) => [];

    public abstract void AddParts(object value, List<Part> parts);
}

abstract class SavedShape(Type type) : Shape(type)
{
    // Whether `Fill` needs its parts to be complete, as it does to hash them.
    public virtual bool FillsLast => false;

    // Null for a field that is gone.
    public abstract Type? TypeOf(Label part);

    public abstract object Make(Node saved);

    // False if the parts do not all go in.
    public abstract bool Fill(object value, Node saved, object?[] parts);
}

// A class, a record or a struct.
sealed class RecordShape(Type type) : SavedShape(type)
{
    static readonly Type[] Framework =
        [typeof(object), typeof(KeyValuePair<,>), typeof(Vector2), typeof(Vector3), typeof(Vector4)];

    readonly SortedList<string, FieldInfo> fields = FieldsOf(type);

    public static bool Suits(Type type) =>
        Framework.Contains(Shapes.DefinitionOf(type))
        || (type.IsValueType && type.IsAssignableTo(typeof(ITuple)) && type.Assembly == typeof(ITuple).Assembly)
        || (IsOurs(type) && !type.IsByRefLike && (type.IsValueType || Suits(type.BaseType ?? typeof(Type))));

    // In the order of their names, which an edit does not upset. A property's field has the property's name.
    public static SortedList<string, FieldInfo> FieldsOf(Type type)
    {
        SortedList<string, FieldInfo> fields = new(StringComparer.Ordinal);
        for (Type? owner = type; owner is not null; owner = owner.BaseType)
        {
            foreach (FieldInfo field in owner.GetFields(Script.DeclaredMembers))
            {
                string name = NameOf(field);
                fields.Add(fields.ContainsKey(name) ? $"{owner.Name}.{field.Name}" : name, field);
            }
        }
        return fields;
    }

    public static string NameOf(FieldInfo field) =>
        field.Name.StartsWith('<') && field.Name.IndexOf('>') is > 1 and var end
            ? field.Name[1..end]
            : field.Name;

    public override void AddParts(object value, List<Part> parts)
    {
        for (int index = 0; index < fields.Count; ++index)
        {
            parts.Add(new(new(fields.GetKeyAtIndex(index)), fields.GetValueAtIndex(index).GetValue(value)));
        }
    }

    public override Type? TypeOf(Label part) => fields.GetValueOrDefault(part.Name!)?.FieldType;

    // A constructor may do anything, so it runs only to give new fields their initial values.
    public override object Make(Node saved) =>
        fields.Keys.All(name => saved.Labels.Contains(new(name)))
        || Type.GetConstructor(Script.DeclaredMembers, []) is not { } constructor
            ? RuntimeHelpers.GetUninitializedObject(Type)
            : constructor.Invoke(null);

    public override bool Fill(object value, Node saved, object?[] parts)
    {
        for (int index = 0; index < parts.Length; ++index)
        {
            fields.GetValueOrDefault(saved.Labels[index].Name!)?.SetValue(value, parts[index]);
        }
        return true;
    }

    // What the compiler makes, such as an iterator, means something else after an edit.
    static bool IsOurs(Type type) => type.Assembly == typeof(Npc).Assembly
        ? type.Namespace == nameof(Ebertan) && (type.IsPublic || type == typeof(ebt_sighting))
        : type.Assembly.IsCollectible && !Shapes.DefinitionOf(type).FullName!.Contains('<');
}

// Anything else, by its private fields.
sealed class ForeignShape(Type type) : Shape(type)
{
    readonly KeyValuePair<string, FieldInfo>[] fields =
        [.. RecordShape.FieldsOf(type).Where(field => !field.Value.FieldType.IsPointer)];

    public override void AddParts(object value, List<Part> parts) => parts.AddRange(value switch
    {
        Delegate methods => methods.GetInvocationList()
            .Select(one => new Part(new($"{one.Method.Name}#{one.Method.MetadataToken}"), one.Target)),
        MemberInfo or Assembly or Module or nint or nuint => [new(new("Name"), value.ToString())],
        _ => fields.Select(field => new Part(new(field.Key), field.Value.GetValue(value))),
    });
}
