using System;
using System.Linq;
using System.Reflection;
using System.Runtime.InteropServices;

namespace Ebertan.Bridge;

// A script's Behaviour<State>, described to the host, and the C functions that lead to its Population.
static unsafe class BehaviourClass
{
    // Null unless the type is a behaviour.
    public static Type? StatesOf(Type? type) => type switch
    {
        null => null,
        { IsGenericType: true } when type.GetGenericTypeDefinition() == typeof(Behaviour<>) =>
            type.GenericTypeArguments[0],
        _ => StatesOf(type.BaseType),
    };

    public static ebt_behaviour* Describe(Script script, Type type)
    {
        Arena arena = script.Arena;
        FieldInfo[] states = ReadStates(script, StatesOf(type)!);
        Parameter[] parameters = Parameter.AllOf(script, type);
        object defaults = Activator.CreateInstance(type, nonPublic: true)!;
        ebt_parameter* described = arena.Allocate<ebt_parameter>(parameters.Length);
        for (int index = 0; index < parameters.Length; ++index)
        {
            described[index] = parameters[index].Describe(script, defaults);
        }
        return arena.Copy(new ebt_behaviour
        {
            size = (uint)sizeof(ebt_behaviour),
            name = arena.Text(type.Name),
            help = script.HelpOf(type),
            state_count = (uint)states.Length,
            states = arena.Texts([.. states.Select(state => state.Name)]),
            animations = arena.Texts(
                [.. states.Select(state => state.GetCustomAttribute<AnimationAttribute>()?.Name)]),
            parameters = described,
            parameter_count = (uint)parameters.Length,
            parameter_stride = (uint)sizeof(ebt_parameter),
            data = arena.Handle(new Blueprint(type, parameters, new(type.Assembly))),
            create = &Create,
            destroy = &Destroy,
            configure = &Configure,
            add = &Add,
            remove = &Remove,
            think = &Think,
            bytes_held = &BytesHeld,
            save = &Save,
            restore = &Restore,
            release = &Release,
            flags = BehaviourFlags.RestoresInPlace,
        });
    }

    // The host knows a state by its index, which must therefore be its value.
    static FieldInfo[] ReadStates(Script script, Type type)
    {
        FieldInfo[] states = [.. type.GetFields(BindingFlags.Public | BindingFlags.Static)
            .OrderBy(state => state.MetadataToken)];
        if (states.Length == 0)
        {
            script.Reject(type, $"{type.Name} needs at least one state");
        }
        else if (states.Index().Any(state => !state.Index.Equals(state.Item.GetRawConstantValue())))
        {
            script.Reject(type, $"{type.Name} must be a plain enum, with no values or underlying type given");
        }
        return states;
    }

    static Population PopulationOf(nint instance) => Arena.Target<Population>(instance);

    [UnmanagedCallersOnly]
    static Status Create(nint data, ebt_host* host, nint* instance)
    {
        using InvariantCulture culture = new();
        try
        {
            Blueprint blueprint = Arena.Target<Blueprint>(data);
            Type type = typeof(Population<>).MakeGenericType(StatesOf(blueprint.Type)!);
            Script.CompileNow(type);
            object population = Activator.CreateInstance(type, blueprint, (nint)host)!;
            *instance = GCHandle.ToIntPtr(GCHandle.Alloc(population));
            return Status.Ok;
        }
        catch (Exception exception)
        {
            Fault.Of(exception).Report(host);
            return Status.Failed;
        }
    }

    [UnmanagedCallersOnly]
    static void Destroy(nint instance)
    {
        PopulationOf(instance).Dispose();
        GCHandle.FromIntPtr(instance).Free();
    }

    [UnmanagedCallersOnly]
    static Status Configure(nint instance, ebt_value* values, nint* settings)
    {
        using InvariantCulture culture = new();
        Population population = PopulationOf(instance);
        try
        {
            *settings = population.Configure(values);
            return Status.Ok;
        }
        catch (Exception exception)
        {
            Fault.Of(exception).Report(population.Host);
            return Status.BadInput;
        }
    }

    [UnmanagedCallersOnly]
    static void Release(nint instance, nint settings) => PopulationOf(instance).Release(settings);

    [UnmanagedCallersOnly]
    static Status Add(nint instance, ebt_batch* batch) => PopulationOf(instance).Serve(batch, joining: true);

    [UnmanagedCallersOnly]
    static Status Think(nint instance, ebt_batch* batch) => PopulationOf(instance).Serve(batch, joining: false);

    [UnmanagedCallersOnly]
    static void Remove(nint instance, uint lane, uint slot) => PopulationOf(instance).Remove(lane, slot);

    [UnmanagedCallersOnly]
    static ulong BytesHeld(nint instance) => (ulong)PopulationOf(instance).BytesHeld;

    [UnmanagedCallersOnly]
    static Status Save(nint instance, ebt_memento* memento) =>
        PopulationOf(instance).Transfer(memento, saving: true);

    [UnmanagedCallersOnly]
    static Status Restore(nint instance, ebt_memento* memento) =>
        PopulationOf(instance).Transfer(memento, saving: false);
}
