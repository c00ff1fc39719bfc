using System;
using System.Collections.Generic;
using System.Linq;
using System.Runtime.CompilerServices;
using Ebertan.Bridge;

namespace Ebertan.Saving;

// Makes one NPC's saved values into those of the script as it now is. `rootOf` gives the object in a field that
// a Home starts from, or null.
sealed class Builder(Shapes shapes, Func<string, object?> rootOf)
{
    readonly record struct Unfilled(SavedShape Shape, object Value, Node Saved, Route Route);

    readonly Dictionary<Node, object> made = [];
    readonly Queue<Unfilled> unfilled = [];

    // Objects are empty until `Finish`.
    public object? Field(string name, object? saved, Type type) => Value(saved, type, new(null, new(name)));

    public void Finish()
    {
        Stack<(Unfilled, object?[])> last = [];
        while (unfilled.TryDequeue(out Unfilled next))
        {
            if (next.Shape.FillsLast)
            {
                last.Push((next, PartsOf(next)));
            }
            else
            {
                Fill(next, PartsOf(next));
            }
        }
        foreach ((Unfilled table, object?[] parts) in last)
        {
            Fill(table, parts);
        }
    }

    static Refusal Misfit(Route route, string saved, Type type) =>
        new($"the field {route} held {saved}, and is now of the type {Shapes.Spell(type)}; "
            + "rename it to reset it");

    static bool IsNumber(Type type) =>
        !type.IsEnum && Type.GetTypeCode(type) is >= TypeCode.SByte and <= TypeCode.Decimal;

    // Null unless it fits. Only a float or a double may round it.
    static object? ConvertNumber(object number, Type type)
    {
        try
        {
            object converted = Convert.ChangeType(number, type);
            bool fits = converted is float or double
                        || number.Equals(Convert.ChangeType(converted, number.GetType()));
            return fits ? converted : null;
        }
        catch (OverflowException)
        {
            return null;
        }
    }

    // What is left of a type's name without the types of its items.
    static string FamilyOf(string name) =>
        name.EndsWith("[]") || name.EndsWith(",]") ? name[name.LastIndexOf('[')..] : name.Split('[')[0];

    static void Fill(Unfilled what, object?[] parts)
    {
        if (!what.Shape.Fill(what.Value, what.Saved, parts))
        {
            throw new Refusal($"the field {what.Route} held two keys that are now equal");
        }
    }

    object? Value(object? saved, Type declared, Route route)
    {
        Type type = Nullable.GetUnderlyingType(declared) ?? declared;
        if (saved is null)
        {
            return type == declared && type.IsValueType ? throw Misfit(route, "null", type) : null;
        }
        object value = saved switch
        {
            Choice choice => Choose(choice, type, route),
            Home home => Follow(home, route),
            Node node => made.GetValueOrDefault(node) ?? Make(node, type, route),
            _ when IsNumber(saved.GetType()) && IsNumber(type) =>
                ConvertNumber(saved, type) ?? throw Misfit(route, $"{saved}", type),
            _ => saved,
        };
        return type.IsInstanceOfType(value)
            ? value
            : throw Misfit(route, $"a value of the type {Shapes.Spell(value.GetType())}", type);
    }

    // The saved type, or else the declared one if only its items differ, as from List<int> to List<long>.
    Type TypeFor(string name, Type declared, Route route)
    {
        Type? saved = shapes.Find(name);
        if (saved is not null && saved.IsAssignableTo(declared))
        {
            return saved;
        }
        if (FamilyOf(name) == FamilyOf(declared.ToString()))
        {
            return declared;
        }
        throw Misfit(route, $"a value of the type {(saved is null ? name : Shapes.Spell(saved))}", declared);
    }

    object Choose(Choice choice, Type declared, Route route)
    {
        Type type = TypeFor(choice.Type, declared, route);
        return type.IsEnum && Enum.TryParse(type, choice.Member, out object? value)
            ? value
            : throw new Refusal($"the field {route} held {type.Name}.{choice.Member}, which is gone");
    }

    object Follow(Home home, Route route)
    {
        Decoder.Require(home.Labels is [{ Name: not null }, ..]);
        object? value = rootOf(home.Labels[0].Name!);
        foreach (Label label in home.Labels.Skip(1))
        {
            List<Part> parts = [];
            if (value is not null)
            {
                shapes.Of(value.GetType())?.AddParts(value, parts);
            }
            value = parts.Find(part => part.Label == label).Value;
        }
        return value ?? throw new Refusal(
            $"the field {route} referred to {string.Concat(home.Labels).TrimStart('.')}, which is gone");
    }

    object Make(Node saved, Type declared, Route route)
    {
        Type type = TypeFor(saved.Type, declared, route);
        if (shapes.Of(type) is not SavedShape shape || shape.IsNamed != saved.IsNamed
            || type.IsAbstract || type.IsEnum || type.ContainsGenericParameters)
        {
            throw new Refusal($"the field {route} held a value of the type {Shapes.Spell(type)}, "
                              + "which can no longer be made");
        }
        Unfilled empty = new(shape, made[saved] = shape.Make(saved), saved, route);
        if (type.IsValueType)
        {
            // It is copied into its place, so it cannot wait. Only damage or an edit leaves a chain of these.
            RuntimeHelpers.EnsureSufficientExecutionStack();
            Fill(empty, PartsOf(empty));
        }
        else
        {
            unfilled.Enqueue(empty);
        }
        return empty.Value;
    }

    object?[] PartsOf(Unfilled what) =>
    [
        .. what.Saved.Labels.Zip(what.Saved.Parts, (label, part) =>
            what.Shape.TypeOf(label) is { } type ? Value(part, type, new(what.Route, label)) : null),
    ];
}
