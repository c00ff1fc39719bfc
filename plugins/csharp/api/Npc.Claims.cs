using Ebertan.Bridge;

namespace Ebertan;

/// <summary>A slot of an object, claimed by an NPC.</summary>
/// <param name="Object">The object's name.</param>
/// <param name="Tag">The tag that the NPC asked for; empty if the game gave it the slot.</param>
/// <param name="Slot">The slot's index in the object, from 0.</param>
/// <param name="Cell">The slot's cell.</param>
/// <param name="Position">The slot's position.</param>
/// <param name="Arrived">Whether the NPC is standing on the slot.</param>
public readonly record struct Claim(string Object, string Tag, int Slot, Cell Cell, Point Position, bool Arrived);

// Things to claim.
public readonly unsafe ref partial struct Npc
{
    /// <summary>
    /// Asks for the nearest free slot with this tag. <see cref="Claimed"/> has the answer at the next think.
    /// </summary>
    public void Claim(string tag) => Refusal.Check(Host->claim(Host, senses, Services.Scratch().Text(tag)));

    /// <summary>Releases the slot that the NPC holds.</summary>
    public void Release() => Refusal.Check(Host->release(Host, senses));

    /// <summary>The slot that the NPC holds, or null.</summary>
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
