using System;

namespace Ebertan.Bridge;

// A script's records, as the host takes them.
static unsafe class Writing
{
    public static ebt_message* Write(this Arena arena, in Message message) => arena.Copy(new ebt_message
    {
        size = (uint)sizeof(ebt_message),
        audience = message.To is not null ? Audience.One
            : message.Side is not null ? Audience.Side
            : Audience.All,
        from = NpcId.HandleOf(message.From),
        to = NpcId.HandleOf(message.To),
        side = (uint)message.Side.GetValueOrDefault(),
        radius = message.Radius,
        delay = message.Delay,
        about = NpcId.HandleOf(message.About),
        kind = arena.Text(message.Kind),
        text = arena.Text(message.Text),
        cell = message.Cell,
        value = message.Value,
        has_position = message.HasPosition ? 1u : 0u,
        position = message.Position,
    });

    public static ebt_stimulus* Write(this Arena arena, in Stimulus stimulus) => arena.Copy(new ebt_stimulus
    {
        size = (uint)sizeof(ebt_stimulus),
        source = NpcId.HandleOf(stimulus.Source),
        kind = arena.Text(stimulus.Kind),
        cell = stimulus.Cell,
        radius = stimulus.Radius,
        value = stimulus.Value,
        has_position = stimulus.HasPosition ? 1u : 0u,
        position = stimulus.Position,
    });

    public static ebt_task* Write(this Arena arena, NpcTask task)
    {
        int count = task.Places.Count;
        ebt_task_place* places = arena.Allocate<ebt_task_place>(count);
        for (int index = 0; index < count; ++index)
        {
            Place place = task.Places[index];
            places[index] = new()
            {
                size = (uint)sizeof(ebt_task_place),
                cell = place.Cell,
                within = place.Within,
                wait = place.Wait,
                has_heading = place.Heading is null ? 0u : 1u,
                heading = place.Heading.GetValueOrDefault(),
                has_position = place.Position is null ? 0u : 1u,
                position = place.Position.GetValueOrDefault(),
            };
        }
        return arena.Copy(new ebt_task
        {
            size = (uint)sizeof(ebt_task),
            place_count = (uint)count,
            places = places,
            place_stride = (uint)sizeof(ebt_task_place),
            any_order = task.AnyOrder ? 1u : 0u,
            loops = task.Loops ? 1u : 0u,
            seconds = task.Seconds,
            kind = arena.Text(task.Kind),
            value = task.Value,
            target = NpcId.HandleOf(task.Target),
        });
    }

    public static ebt_place_question* Write(this Arena arena, string? name, PlaceQuery? query, Point subject) =>
        arena.Copy(new ebt_place_question
        {
            size = (uint)sizeof(ebt_place_question),
            name = arena.Text(name),
            query = query is null ? null : arena.Write(query),
            subject = subject,
        });

    static ebt_place_query* Write(this Arena arena, PlaceQuery query)
    {
        int count = query.Criteria.Count;
        ebt_criterion* criteria = arena.Allocate<ebt_criterion>(count);
        for (int index = 0; index < count; ++index)
        {
            PlaceCriterion criterion = query.Criteria[index];
            criteria[index] = new()
            {
                size = (uint)sizeof(ebt_criterion),
                measure = criterion.Measure,
                of = criterion.Of,
                weight = criterion.Weight,
                has_min = criterion.Min is null ? 0u : 1u,
                min = criterion.Min.GetValueOrDefault(),
                has_max = criterion.Max is null ? 0u : 1u,
                max = criterion.Max.GetValueOrDefault(),
                has_ideal = criterion.Ideal is null ? 0u : 1u,
                ideal = criterion.Ideal.GetValueOrDefault(),
                has_enough = criterion.Enough is null ? 0u : 1u,
                enough = criterion.Enough.GetValueOrDefault(),
            };
        }
        return arena.Copy(new ebt_place_query
        {
            size = (uint)sizeof(ebt_place_query),
            layout = query.Layout,
            tag = arena.Text(query.Tag),
            around = query.Around,
            radius = query.Radius,
            inner = query.Inner,
            spacing = query.Spacing,
            apart = query.Apart,
            criterion_count = (uint)count,
            criteria = criteria,
            criterion_stride = (uint)sizeof(ebt_criterion),
        });
    }

    public static ebt_value* Write(this Arena arena, ReadOnlySpan<Argument> arguments)
    {
        ebt_value* values = arena.Allocate<ebt_value>(arguments.Length);
        for (int index = 0; index < arguments.Length; ++index)
        {
            values[index] = arguments[index].Plain;
            if (arguments[index].Reference is Argument[] items)
            {
                values[index].items = arena.Write(items);
                values[index].count = (uint)items.Length;
            }
            else if (values[index].type == DataType.Point)
            {
                values[index].point = arena.Copy(arguments[index].Point);
            }
            else if (values[index].type == DataType.Name)
            {
                values[index].name = arena.Text(
                    (string?)arguments[index].Reference ?? throw new Refusal("a name cannot be null"));
            }
        }
        return values;
    }
}
