using Ebertan.Bridge;

namespace Ebertan;

/// <summary>The slot of an object that an NPC holds.</summary>
/// <param name="Object">The object's name.</param>
/// <param name="Tag">That it asked for; empty if the game gave it the slot.</param>
/// <param name="Slot">Which of the object's, from 0.</param>
/// <param name="Cell">The slot's place.</param>
/// <param name="Position">That place, as a point.</param>
/// <param name="Arrived">Whether it stands there.</param>
public readonly record struct Claim(string Object, string Tag, int Slot, Cell Cell, Point Position, bool Arrived);

// Things to claim.
public readonly unsafe ref partial struct Npc
{
    /// <summary>Asks for the nearest free slot with this tag. <see cref="Claimed"/> answers at its next think.</summary>
    public void Claim(string tag) => Refusal.Check(Host->claim(Host, senses, Services.Scratch().Text(tag)));

    /// <summary>Gives up the slot that it holds.</summary>
    public void Release() => Refusal.Check(Host->release(Host, senses));

    /// <summary>The slot of an object that it holds.</summary>
    public Claim? Claimed
    {
        get
        {
            ebt_claim held = new() { size = (uint)sizeof(ebt_claim) };
            return Host->claimed(Host, senses, &held) == 0
                ? null
                : new Claim(Services.Texts.Read(held.@object), Services.Texts.Read(held.tag), (int)held.slot,
                    held.cell, held.position, held.arrived != 0);
        }
    }
}
