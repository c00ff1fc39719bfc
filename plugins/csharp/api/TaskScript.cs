using System;
using System.Collections.Generic;
using Ebertan.Bridge;

namespace Ebertan;

/// <summary>Gives NPCs tasks for each new state of the story. Each call runs on a new object.</summary>
public abstract class TaskScript
{
    /// <summary>Runs when the story enters a state, including its first state.</summary>
    public abstract void Enter(StoryTurn turn, Director director);
}

/// <summary>The story has entered a state.</summary>
/// <param name="State">The state's name.</param>
/// <param name="Previous">The previous state; null at the start.</param>
/// <param name="Hero">The hero whose story this is; null in a story without heroes.</param>
/// <param name="Goals">The state's substates.</param>
/// <param name="AnyOrder">Whether the goals can be met in any order.</param>
/// <param name="Tick">The number of the current tick.</param>
public sealed record StoryTurn(
    string State, string? Previous, NpcId? Hero, IReadOnlyList<Goal> Goals, bool AnyOrder, long Tick);

/// <summary>A substate of the story: something to be done to an object.</summary>
/// <param name="Name">The substate's name.</param>
/// <param name="Object">The object's name.</param>
/// <param name="Event"><c>"arrive"</c>, <c>"kill"</c> or <c>"use"</c>.</param>
/// <param name="Cell">Where the object is.</param>
/// <param name="Radius">The distance that counts as arriving.</param>
/// <param name="Npc">The object, if it is a character.</param>
public sealed record Goal(string Name, string Object, string Event, Cell Cell, float Radius, NpcId? Npc)
{
    /// <summary>The point where the object is; null if it has only a cell.</summary>
    public Point? Position { get; init; }
}

/// <summary>
/// What a task script can do to the world. An invalid request throws <see cref="ArgumentException"/>.
/// </summary>
public readonly unsafe ref struct Director
{
    readonly Services services;
    readonly ebt_director* native;

    internal Director(Services services, ebt_director* native)
    {
        this.services = services;
        this.native = native;
    }

    ebt_host* Host => services.Host;

    /// <summary>Names, objects and the story.</summary>
    public World World => new(services);

    /// <summary>Describes a living character, without a relation or a distance.</summary>
    public Sighting? Inspect(NpcId npc)
    {
        ebt_sighting sighting = new() { size = (uint)sizeof(ebt_sighting) };
        return native->inspect(Host, npc.Handle, &sighting) == null ? new Sighting(sighting) : null;
    }

    /// <summary>Adds a task to an NPC's queue.</summary>
    public void GiveTask(NpcId npc, NpcTask task, Give how = Give.Last) =>
        Refusal.Check(native->give_task(Host, npc.Handle, services.Scratch().Write(task), how));

    /// <summary>Cancels all of an NPC's tasks.</summary>
    public void CancelTasks(NpcId npc) => Refusal.Check(native->cancel_tasks(Host, npc.Handle));

    /// <summary>A character's variable, private or not.</summary>
    public float Variable(NpcId npc, string name)
    {
        float value;
        Refusal.Check(native->get_variable(Host, npc.Handle, services.Variables.Id(name), &value));
        return value;
    }

    /// <summary>Sets a character's variable, clamped between 0 and its maximum.</summary>
    public void SetVariable(NpcId npc, string name, float value) =>
        Refusal.Check(native->set_variable(Host, npc.Handle, services.Variables.Id(name), value));

    /// <summary>Gives a status. With 0 seconds it lasts as long as its XML says.</summary>
    public void GiveStatus(NpcId npc, string status, float seconds = 0, NpcId? by = null) =>
        Refusal.Check(
            native->give_status(Host, npc.Handle, services.Scratch().Text(status), seconds, NpcId.HandleOf(by)));

    /// <summary>Ends a status. With null, ends all of the NPC's statuses.</summary>
    public void ClearStatus(NpcId npc, string? status = null) =>
        Refusal.Check(
            native->clear_status(Host, npc.Handle, status == null ? null : services.Scratch().Text(status)));

    /// <summary>Sends a message.</summary>
    public void Send(in Message message) =>
        Refusal.Check(native->send(Host, services.Scratch().Write(message)));

    /// <summary>Makes a stimulus.</summary>
    public void Stimulate(in Stimulus stimulus) =>
        Refusal.Check(native->stimulate(Host, services.Scratch().Write(stimulus)));

    /// <summary>Makes a character say something.</summary>
    public void Say(NpcId npc, string text) =>
        Refusal.Check(native->say(Host, npc.Handle, services.Scratch().Text(text)));

    /// <summary>
    /// Reports an <c>"arrive"</c>, <c>"kill"</c> or <c>"use"</c> event on an object to the story.
    /// </summary>
    public void Raise(string objectName, string eventName, NpcId? by = null)
    {
        Arena scratch = services.Scratch();
        Refusal.Check(
            native->raise(Host, scratch.Text(objectName), scratch.Text(eventName), NpcId.HandleOf(by)));
    }
}
