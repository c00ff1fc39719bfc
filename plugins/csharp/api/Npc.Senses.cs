using System;
using System.Runtime.CompilerServices;
using Ebertan.Bridge;

namespace Ebertan;

/// <summary>
/// One NPC while it thinks: what it senses, and what it decides. It cannot be kept beyond one call.
/// An unknown name, or a request that makes no sense, throws <see cref="ArgumentException"/>.
/// </summary>
public readonly unsafe ref partial struct Npc
{
    // Two words, so that it is passed in registers.
    readonly ebt_senses* senses;
    readonly ref Cursor cursor;

    internal Npc(ebt_senses* senses, ref Cursor cursor)
    {
        this.senses = senses;
        this.cursor = ref cursor;
    }

    ebt_host* Host => cursor.Host;
    Services Services => cursor.Services;

    /// <summary>How others refer to it.</summary>
    public NpcId Self => new(senses->self);

    /// <summary>Its side's number.</summary>
    public int Side => (int)senses->side;

    /// <summary>Where it is.</summary>
    public Cell Cell => senses->cell;

    /// <summary>Degrees clockwise from north, from 0 up to 360.</summary>
    public float Heading => senses->heading;

    /// <summary>Its hit points.</summary>
    public float Hp => senses->hp;

    /// <summary>Its hit points when unhurt.</summary>
    public float MaxHp => senses->max_hp;

    /// <summary>One of its variables, such as <c>"mana"</c>; 0 if only other characters have it.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public float Variable(string name) => senses->variables[cursor.Variables.Id(name)];

    /// <summary>The most that one of its variables can be.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public float Maximum(string name) => senses->maxima[cursor.Variables.Id(name)];

    /// <summary>Whether any of these has happened since its last think.</summary>
    public bool Noticed(Happened any) => (senses->happened & any) != 0;

    /// <summary>The number of this tick.</summary>
    public long Tick => cursor.Tick;

    /// <summary>The game time, in seconds.</summary>
    public double Time => (double)cursor.Tick / Host->tick_rate;

    /// <summary>Names, objects and the story.</summary>
    public World World => new(Services);

    /// <summary>Whether it saw an enemy at its last look.</summary>
    public bool SeesEnemy => senses->enemies != 0;

    /// <summary>How many enemies it saw at its last look.</summary>
    public int EnemyCount => (int)senses->enemies;

    /// <summary>How many of those have it as their target.</summary>
    public int AttackerCount => (int)senses->attackers;

    /// <summary>The nearest enemy that it sees.</summary>
    public NpcId? NearestEnemy => NpcId.From(senses->nearest_enemy);

    /// <summary>How far that enemy is; 0 without one.</summary>
    public float EnemyDistance => senses->enemy_distance;

    /// <summary>The enemy that it saw last, its target before others, while that one lives.</summary>
    public NpcId? LastEnemy => NpcId.From(senses->last_enemy);

    /// <summary>Where it saw <see cref="LastEnemy"/>.</summary>
    public Cell LastEnemyCell => senses->last_enemy_cell;

    /// <summary>How long ago it saw <see cref="LastEnemy"/>.</summary>
    public float LastEnemySeconds => senses->last_enemy_seconds;

    /// <summary>Who hurt it last, while that character lives.</summary>
    public NpcId? HitBy => NpcId.From(senses->hit_by);

    /// <summary>Whom it was aiming at when this think began, while that character lives.</summary>
    public NpcId? Target => NpcId.From(senses->target);

    /// <summary>How far its target is.</summary>
    public float TargetDistance => senses->target_distance;

    /// <summary>Where its target is.</summary>
    public Cell TargetCell => senses->target_cell;

    /// <summary>Whether its target is among the enemies that it sees.</summary>
    public bool SeesTarget => senses->target_seen != 0;

    /// <summary>The range of its longest attack; 0 if it has none.</summary>
    public float AttackRange => senses->attack_range;

    /// <summary>How its move is going.</summary>
    public Movement Movement => senses->movement;

    /// <summary>What came of the action that it asked for at its last think.</summary>
    public CastResult CastResult => senses->cast;

    /// <summary>The action under way.</summary>
    public string? Casting => cursor.Actions.Name(senses->casting);

    /// <summary>Whether it is on a task.</summary>
    public bool HasTask => senses->task != 0;

    /// <summary>A number that differs for each of its tasks; 0 without one.</summary>
    public long TaskNumber => senses->task;

    /// <summary>The next place of its task.</summary>
    public Cell TaskPlace => senses->task_place;

    /// <summary>The time left for its task; <see cref="float.MaxValue"/> without a limit.</summary>
    public float TaskSecondsLeft => senses->task_seconds_left;
}
