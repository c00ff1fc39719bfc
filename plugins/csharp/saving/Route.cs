using System.Collections.Generic;
using System.Linq;

namespace Ebertan.Saving;

// Which part of a value: a field or a key by its name, or else an item by its index.
readonly record struct Label(string? Name, int Index = 0)
{
    public override string ToString() => Name is null ? $"[{Index}]" : Name.StartsWith('[') ? Name : "." + Name;
}

readonly record struct Part(Label Label, object? Value);

// The way from a field to a value inside it, such as `brain.plans[2]`.
sealed class Route(Route? parent, Label last)
{
    public static readonly Route Self = new(null, new("this"));

    Route? Parent => parent;
    Label Last => last;

    public Stack<Label> Labels()
    {
        Stack<Label> labels = [];
        for (Route? route = this; route is not null; route = route.Parent)
        {
            labels.Push(route.Last);
        }
        return labels;
    }

    public override string ToString() => string.Concat(Labels().Select(label => $"{label}")).TrimStart('.');
}
