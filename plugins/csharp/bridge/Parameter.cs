using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;

namespace Ebertan.Bridge;

// A field of a behaviour that XML can set.
sealed unsafe record Parameter(FieldInfo Field)
{
    string Name => char.ToLowerInvariant(Field.Name[0]) + Field.Name[1..];

    public bool NamesNpcs => (Conversion.DataTypeOf(Field.FieldType) & ~DataType.List) == DataType.Npc;

    public bool TakesPoints { get; } = (Conversion.DataTypeOf(Field.FieldType) & ~DataType.List) == DataType.Point;

    // Those of base classes first.
    public static Parameter[] AllOf(Script script, Type? type)
    {
        if (type is null)
        {
            return [];
        }
        List<Parameter> parameters = [.. AllOf(script, type.BaseType)];
        foreach (FieldInfo field in type.GetFields(Script.DeclaredMembers | BindingFlags.Static)
                     .Where(field => field.IsDefined(typeof(ParameterAttribute)))
                     .OrderBy(field => field.MetadataToken))
        {
            Parameter parameter = new(field);
            if (field.IsStatic)
            {
                script.Reject(field,
                    $"each NPC has its own value of the parameter {field.Name}, so it cannot be static");
            }
            else if (Conversion.DataTypeOf(field.FieldType) == DataType.None)
            {
                script.Reject(field, $"the parameter {field.Name} must be a float, double, int, bool, string, "
                                     + "Cell, Point or NpcId, or an array of one of those");
            }
            else if (parameters.Any(other => other.Name == parameter.Name))
            {
                script.Reject(field, $"there is a parameter \"{parameter.Name}\" already");
            }
            else
            {
                parameters.Add(parameter);
            }
        }
        return [.. parameters];
    }

    // `defaults` is a new object of the behaviour.
    public ebt_parameter Describe(Script script, object defaults)
    {
        ParameterAttribute range = Field.GetCustomAttribute<ParameterAttribute>()!;
        bool bounded = range.Min != float.MinValue || range.Max != float.MaxValue;
        return new()
        {
            size = (uint)sizeof(ebt_parameter),
            type = Conversion.DataTypeOf(Field.FieldType),
            name = script.Arena.Text(Name),
            fallback = script.Arena.Text(Spell(Field.GetValue(defaults))),
            help = script.HelpOf(Field),
            min = bounded ? range.Min : 0,
            max = bounded ? range.Max : 0,
        };
    }

    // Null if it is unset, when the field keeps its initial value.
    public object? Read(in ebt_value value, Floor floor) => value.type == DataType.None
        ? null
        : Conversion.Read(value, Field.FieldType, $"the parameter \"{Name}\"", floor);

    // Each NPC gets an array of its own.
    public void Set(object behaviour, object? value)
    {
        if (value is not null)
        {
            Field.SetValue(behaviour, value is Array items ? items.Clone() : value);
        }
    }

    // As XML would, for the host to check and tools to show. Null for what has no sure spelling.
    static string? Spell(object? value) => value switch
    {
        bool holds => holds ? "true" : "false",
        int or float or double when double.IsFinite(Convert.ToDouble(value)) =>
            FormattableString.Invariant($"{value}"),
        _ => null,
    };
}
