using System;
using System.Collections;
using System.Reflection;
using System.Runtime.CompilerServices;
using Ebertan.Saving;

namespace Ebertan.Bridge;

// How to make the object of an NPC, and to make it afresh in the same place.
sealed unsafe class Blueprint(Type type, Parameter[] parameters, Shapes shapes)
{
    readonly delegate*<object, void> constructor = (delegate*<object, void>)
        type.GetConstructor(Script.DeclaredMembers, [])!.MethodHandle.GetFunctionPointer();

    public Type Type => type;
    public Parameter[] Parameters => parameters;
    public Shapes Shapes => shapes;
    public Statics Statics { get; } = new(type.Assembly, shapes);

    // All that an NPC remembers.
    public FieldInfo[] Fields { get; } = FieldsOf(type);

    // An object whose fields are all zero, for `Construct`.
    public object Allocate() => RuntimeHelpers.GetUninitializedObject(type);

    // Runs the initialisers and the constructor, and then sets the parameters.
    public void Construct(object npc, object?[] values)
    {
        constructor(npc);
        for (int index = 0; index < values.Length; ++index)
        {
            parameters[index].Set(npc, values[index]);
        }
    }

    // Sets the parameters again, but for those that the script has changed.
    public void Update(object npc, object?[] before, object?[] now)
    {
        for (int index = 0; index < now.Length; ++index)
        {
            object? held = parameters[index].Field.GetValue(npc);
            if (StructuralComparisons.StructuralEqualityComparer.Equals(held, before[index]))
            {
                parameters[index].Set(npc, now[index]);
            }
        }
    }

    // Makes the object as `Allocate` gives it.
    public void Clear(object npc)
    {
        foreach (FieldInfo field in Fields)
        {
            field.SetValue(npc, null);
        }
    }

    // The bytes that a new object takes, with all that it allocates.
    public int SizeWith(object?[] values)
    {
        Construct(Allocate(), values); // reflection fills its caches
        long before = GC.GetAllocatedBytesForCurrentThread();
        Construct(Allocate(), values);
        return (int)(GC.GetAllocatedBytesForCurrentThread() - before);
    }

    static FieldInfo[] FieldsOf(Type? type) =>
        type is null ? [] : [.. FieldsOf(type.BaseType), .. type.GetFields(Script.DeclaredMembers)];
}
