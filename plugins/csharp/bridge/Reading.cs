using System.Collections.Generic;

namespace Ebertan.Bridge;

// The host's records, as a script gets them.
static unsafe class Reading
{
    public static Ground Read(this Services services, in ebt_ground ground) => new(
        ground.cell, services.Texts.Read(ground.kind), ground.height, ground.cost, ground.slip, ground.hazard);

    public static Fighter Read(this Services services, in ebt_fighter fighter)
    {
        Effect ReadEffect(in ebt_effect effect) =>
            new(effect.kind, services.Variables.Name(effect.variable)!, effect.amount);

        ActionInfo ReadAction(in ebt_action_info action) => new(
            services.Actions.Name(action.action)!, action.seconds, action.range, action.success,
            action.backfire,
            Strided.Read(action.effects, action.effect_stride, action.effect_count, ReadEffect))
        {
            Cooldown = action.cooldown,
            Radius = action.radius,
            Cone = action.cone,
        };

        return new(fighter.attack, fighter.defense, services.Actions.Name(fighter.casting),
                   Strided.Read(fighter.actions, fighter.action_stride, fighter.action_count, ReadAction));
    }

    public static NpcTask Read(this Services services, in ebt_task task) => new()
    {
        Places = Strided.Read(task.places, task.place_stride, task.place_count, (in place) =>
            new Place(place.cell, place.within, place.wait, place.has_heading != 0 ? place.heading : null)
            {
                Position = place.has_position != 0 ? place.position : null,
            }),
        AnyOrder = task.any_order != 0,
        Loops = task.loops != 0,
        Seconds = task.seconds,
        Target = NpcId.From(task.target),
        Kind = services.Texts.Read(task.kind),
        Value = task.value,
    };

    public static StoryTurn Read(in ebt_story_turn turn) => new(
        Texts.Decode(turn.state),
        Texts.Decode(turn.previous) is { Length: > 0 } previous ? previous : null,
        NpcId.From(turn.hero),
        Strided.Read(turn.goals, turn.goal_stride, turn.goal_count, (in goal) => new Goal(
            Texts.Decode(goal.name), Texts.Decode(goal.@object), Texts.Decode(goal.@event), goal.cell,
            goal.radius, NpcId.From(goal.npc))
        {
            Position = goal.has_position != 0 ? goal.position : null,
        }),
        turn.any_order != 0,
        turn.tick);

    public static Message[] ReadMessages(this Services services, ebt_senses* npc)
    {
        List<Message> messages = [];
        ebt_host* host = services.Host;
        while (host->message(host, npc, (uint)messages.Count) is var message && message != null)
        {
            messages.Add(new(services.Texts.Read(message->kind))
            {
                From = NpcId.From(message->from),
                To = message->audience == Audience.One ? NpcId.From(message->to) : null,
                Side = message->audience == Audience.Side ? (int)message->side : null,
                Radius = message->radius,
                Delay = message->delay,
                About = NpcId.From(message->about),
                Text = Texts.Decode(message->text),
                Cell = message->cell,
                Position = message->position,
                HasPosition = message->has_position != 0,
                Value = message->value,
            });
        }
        return [.. messages];
    }

    public static Stimulus[] ReadStimuli(this Services services, ebt_senses* npc)
    {
        List<Stimulus> stimuli = [];
        ebt_host* host = services.Host;
        while (host->stimulus(host, npc, (uint)stimuli.Count) is var stimulus && stimulus != null)
        {
            string kind = services.Texts.Read(stimulus->kind);
            stimuli.Add(new(kind, stimulus->cell, stimulus->radius, stimulus->value)
            {
                Source = NpcId.From(stimulus->source),
                Position = stimulus->position,
                HasPosition = stimulus->has_position != 0,
            });
        }
        return [.. stimuli];
    }
}
