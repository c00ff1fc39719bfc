using System;
using System.Runtime.InteropServices;

namespace Ebertan.Bridge;

// A script's TaskScript, described to the host.
sealed unsafe record TaskScriptClass(Type Type, Services Services)
{
    public static ebt_task_script* Describe(Script script, Type type) => script.Arena.Copy(new ebt_task_script
    {
        size = (uint)sizeof(ebt_task_script),
        name = script.Arena.Text(type.Name),
        help = script.HelpOf(type),
        data = script.Arena.Handle(new TaskScriptClass(type, script.Services)),
        enter = &Enter,
    });

    [UnmanagedCallersOnly]
    static Status Enter(nint data, ebt_story_turn* turn)
    {
        using InvariantCulture culture = new();
        (Type type, Services services) = Arena.Target<TaskScriptClass>(data);
        try
        {
            var script = (TaskScript)Activator.CreateInstance(type, nonPublic: true)!;
            script.Enter(Reading.Read(*turn), new Director(services, turn->director));
            return Status.Ok;
        }
        catch (Exception exception)
        {
            turn->failure = services.Scratch().Text(Fault.Of(exception).ToString());
            return Status.Failed;
        }
    }
}
