using System;
using System.Runtime.InteropServices;

namespace Ebertan.Bridge;

// A script's MoverHooks, described to the host.
sealed unsafe record MoverHooksClass(MoverHooks Hooks, Services Services)
{
    public static ebt_mover_hooks* Describe(Script script, Type type)
    {
        var hooks = (MoverHooks)Activator.CreateInstance(type, nonPublic: true)!;
        return script.Arena.Copy(new ebt_mover_hooks
        {
            size = (uint)sizeof(ebt_mover_hooks),
            name = script.Arena.Text(type.Name),
            help = script.HelpOf(type),
            data = script.Arena.Handle(new MoverHooksClass(hooks, script.Services)),
            cost = IsOverridden(hooks.Cost) ? &Cost : null,
            travel = IsOverridden(hooks.Travel) ? &Travel : null,
        });
    }

    static bool IsOverridden(Delegate hook) => hook.Method.DeclaringType != typeof(MoverHooks);

    [UnmanagedCallersOnly]
    static Status Cost(nint data, ebt_host* host, ebt_ground* cells, uint count, uint stride)
    {
        using InvariantCulture culture = new();
        (MoverHooks hooks, Services services) = Arena.Target<MoverHooksClass>(data);
        try
        {
            for (uint index = 0; index < count; ++index)
            {
                ebt_ground* ground = Strided.At(cells, stride, index);
                ground->cost = hooks.Cost(services.Read(*ground));
            }
            return Status.Ok;
        }
        catch (Exception exception)
        {
            Fault.Of(exception).Report(host);
            return Status.Failed;
        }
    }

    [UnmanagedCallersOnly]
    static Status Travel(nint data, ebt_host* host, ebt_step* native)
    {
        using InvariantCulture culture = new();
        (MoverHooks hooks, Services services) = Arena.Target<MoverHooksClass>(data);
        try
        {
            Step step = new(new NpcId(native->npc), native->from, native->to, services.Texts.Read(native->kind),
                            native->cost, native->rise, native->pace) { Speed = native->speed };
            hooks.Travel(ref step);
            native->speed = step.Speed;
            native->animation = services.Scratch().Text(step.Animation);
            return Status.Ok;
        }
        catch (Exception exception)
        {
            native->failure = services.Scratch().Text(Fault.Of(exception).ToString());
            return Status.Failed;
        }
    }
}
