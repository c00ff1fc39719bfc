using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using Ebertan.Bridge;

namespace Ebertan.Saving;

// An NPC's object, and the values of its parameters.
readonly record struct Owner(object Npc, object?[] Parameters);

// Saves and restores the NPCs of one behaviour. What they share is a list of names, and that of the fields. An
// NPC's own bytes are the fields that differ from those of a new object with its parameters.
sealed class Mementos(Blueprint blueprint)
{
    readonly Shapes shapes = blueprint.Shapes;
    readonly SortedList<string, FieldInfo> fields = RecordShape.FieldsOf(blueprint.Type);

    // For saving.
    readonly Dictionary<string, int> names = [];
    readonly Dictionary<object?[], byte[][]> initial = []; // the bytes of each field, by the parameters' values
    readonly Dictionary<object, Route> ownHomes = new(ReferenceEqualityComparer.Instance);
    Dictionary<object, Route> staticHomes = [];
    Encoder? encoder;

    // For restoring.
    string[] savedNames = [];
    string[] savedFields = [];

    // The bytes of this and of `Save` last until the next call.
    public ArraySegment<byte> SaveShared()
    {
        staticHomes = blueprint.Statics.Homes();
        if (fields.Count == 0)
        {
            return [];
        }
        if (encoder is null)
        {
            encoder = new(shapes, names);
            foreach (string name in shapes.LikelyNames())
            {
                names.Add(name, names.Count + 1);
            }
        }
        encoder.Begin(HomeOf);
        foreach (ICollection<string> list in new[] { names.Keys, (ICollection<string>)fields.Keys })
        {
            encoder.Count(list.Count);
            list.ToList().ForEach(encoder.Text);
        }
        return encoder.End();
    }

    public void RestoreShared(byte[] bytes) => (savedNames, savedFields) = new Decoder(bytes, [])
        .Whole(decoder => (decoder.List(_ => decoder.Text()), decoder.List(_ => decoder.Text())));

    public ArraySegment<byte> Save(Owner owner)
    {
        (object npc, object?[] parameters) = owner;
        if (encoder is null)
        {
            return [];
        }
        byte[][] before = InitialBytes(parameters);
        List<string> changed = [];
        Survey(npc, (index, bytes) =>
        {
            bool same = bytes.AsSpan().SequenceEqual(before[index]);
            if (!same)
            {
                changed.Add(fields.Keys[index]);
            }
            return same;
        });

        encoder.Begin(HomeOf);
        encoder.Count(changed.Count);
        foreach (string name in changed)
        {
            encoder.Name(name);
            encoder.Field(name, fields[name].GetValue(npc));
        }
        ArraySegment<byte> saved = encoder.End();
        return encoder.Obstacle is { } obstacle ? throw new Refusal(obstacle) : saved;
    }

    // Replaces all that the NPC holds, but for what `Start` has just put in fields that the script has gained.
    public void Restore(Owner owner, byte[] bytes)
    {
        (object npc, object?[] parameters) = owner;
        (string Name, object? Value)[] changed = new Decoder(bytes, savedNames)
            .Whole(decoder => decoder.List(_ => (decoder.Name(), decoder.Value())));
        List<(FieldInfo Field, object? Value)> kept =
            [.. fields.Keys.Except(savedFields).Select(name => (fields[name], fields[name].GetValue(npc)))];
        blueprint.Clear(npc);
        blueprint.Construct(npc, parameters);

        Builder builder = new(shapes, name => name == "this" ? npc
            : fields.TryGetValue(name, out FieldInfo? field) ? field.GetValue(npc)
            : blueprint.Statics.ValueOf(name));
        foreach ((string name, object? saved) in changed)
        {
            if (fields.TryGetValue(name, out FieldInfo? field))
            {
                kept.Add((field, builder.Field(name, saved, field.FieldType)));
            }
        }
        builder.Finish();
        kept.ForEach(one => one.Field.SetValue(npc, one.Value));
    }

    // No NPC has these parameters any more.
    public void Forget(object?[] parameters) => initial.Remove(parameters);

    Route? HomeOf(object value) => ownHomes.GetValueOrDefault(value) ?? staticHomes.GetValueOrDefault(value);

    byte[][] InitialBytes(object?[] parameters)
    {
        if (!initial.TryGetValue(parameters, out byte[][]? all))
        {
            object fresh = blueprint.Allocate();
            blueprint.Construct(fresh, parameters);
            all = new byte[fields.Count][];
            Survey(fresh, (index, bytes) =>
            {
                all[index] = [.. bytes];
                return true;
            });
            initial.Add(parameters, all);
        }
        return all;
    }

    // Encodes each field by itself. The objects of one that `isInitial` will be made again by the script, so
    // they are at home there, and other fields only refer to them.
    void Survey(object npc, Func<int, ArraySegment<byte>, bool> isInitial)
    {
        ownHomes.Clear();
        ownHomes.Add(npc, Route.Self);
        Func<object, Route?> homeOf = HomeOf;
        for (int index = 0; index < fields.Count; ++index)
        {
            encoder!.Begin(homeOf);
            encoder.Field(fields.Keys[index], fields.Values[index].GetValue(npc));
            if (isInitial(index, encoder.End()))
            {
                foreach ((object value, Route route) in encoder.Objects)
                {
                    ownHomes.Add(value, route);
                }
            }
        }
    }
}
