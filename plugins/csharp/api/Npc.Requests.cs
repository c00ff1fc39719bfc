using System;
using System.Runtime.CompilerServices;
using Ebertan.Bridge;

namespace Ebertan;

// Speech, messages, stimuli, tasks and named functions. A request takes effect in this tick's act phase.
public readonly unsafe ref partial struct Npc
{
    /// <summary>Sends the game a <c>say</c> event.</summary>
    public void Say(string text) => Host->say(Host, senses, Services.Scratch().Text(text));

    /// <summary>Sends the game a <c>log</c> event.</summary>
    public void Log(string text) => Host->log(Host, senses, Services.Scratch().Text(text));

    /// <summary>Gives a short reason for what the NPC is doing, which the studio shows.</summary>
    public void Because(string reason) => Host->because(Host, senses, Services.Scratch().Text(reason));

    /// <summary>The messages received since the NPC's last think, oldest first.</summary>
    public ReadOnlySpan<Message> Messages =>
        Noticed(Happened.Message) ? Services.ReadMessages(senses) : [];

    /// <summary>The stimuli sensed since the NPC's last think, oldest first.</summary>
    public ReadOnlySpan<Stimulus> Stimuli =>
        Noticed(Happened.Stimulus) ? Services.ReadStimuli(senses) : [];

    /// <summary>Sends a message from this NPC.</summary>
    public void Send(in Message message) =>
        Refusal.Check(Host->send(Host, senses, Services.Scratch().Write(message)));

    /// <summary>Makes a stimulus, with this NPC as its source.</summary>
    public void Stimulate(in Stimulus stimulus) =>
        Refusal.Check(Host->stimulate(Host, senses, Services.Scratch().Write(stimulus)));

    /// <summary>The NPC's current task, as it was given. Allocates.</summary>
    public NpcTask? GetTask() =>
        Host->task(Host, senses) is var task && task != null ? Services.Read(*task) : null;

    /// <summary>Puts a sub-goal in front of the NPC's task. The task's time limit keeps running.</summary>
    public void PushTask(NpcTask task) =>
        Refusal.Check(Host->push_task(Host, senses, Services.Scratch().Write(task)));

    /// <summary>Ends the NPC's task as done.</summary>
    public void FinishTask() => Refusal.Check(Host->finish_task(Host, senses));

    /// <summary>Calls a named function, such as <c>"ff_Shoot"</c>, and ignores any result.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public void Call(string function, params ReadOnlySpan<Argument> arguments) =>
        Call(cursor.Functions.Id(function), arguments, null);

    /// <summary>Calls a named function, and returns its result.</summary>
    /// <typeparam name="T">The result's type: any type that a parameter can have.</typeparam>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public T Ask<T>(string function, params ReadOnlySpan<Argument> arguments)
    {
        ebt_value result = default;
        Call(cursor.Functions.Id(function), arguments, &result);
        return Conversion.Result<T>(result, function);
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    void Call(uint function, ReadOnlySpan<Argument> arguments, ebt_value* result)
    {
        ebt_value* values = arguments.IsEmpty ? null : Services.Scratch().Write(arguments);
        Refusal.Check(Host->call(Host, senses, Intent, function, values, (uint)arguments.Length, result));
    }
}
