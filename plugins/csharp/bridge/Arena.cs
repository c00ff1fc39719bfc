using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;
using System.Text;

namespace Ebertan.Bridge;

// Memory that the host can read, and that lasts until `Clear`. It makes no work for the garbage collector.
sealed unsafe class Arena : IDisposable
{
    readonly List<nint> blocks = [];
    readonly List<GCHandle> handles = [];

    public T* Allocate<T>(int count) where T : unmanaged
    {
        void* block = NativeMemory.AllocZeroed((nuint)count, (nuint)sizeof(T));
        blocks.Add((nint)block);
        return (T*)block;
    }

    public T* Copy<T>(in T value) where T : unmanaged
    {
        T* copy = Allocate<T>(1);
        *copy = value;
        return copy;
    }

    // An array whose one element is `pointer`.
    public T** ListOf<T>(T* pointer) where T : unmanaged => (T**)Copy((nint)pointer);

    public byte* Text(string? text)
    {
        if (text is null)
        {
            return null;
        }
        int length = Encoding.UTF8.GetByteCount(text);
        byte* bytes = Allocate<byte>(length + 1);
        Encoding.UTF8.GetBytes(text, new Span<byte>(bytes, length));
        return bytes;
    }

    public byte** Texts(IReadOnlyList<string?> texts)
    {
        var list = (byte**)Allocate<nint>(texts.Count);
        for (int index = 0; index < texts.Count; ++index)
        {
            list[index] = Text(texts[index]);
        }
        return list;
    }

    // A word that the host can hold in place of an object, and that `Target` turns back.
    public nint Handle(object target)
    {
        handles.Add(GCHandle.Alloc(target));
        return GCHandle.ToIntPtr(handles[^1]);
    }

    public static T Target<T>(nint handle) => (T)GCHandle.FromIntPtr(handle).Target!;

    public void Clear()
    {
        blocks.ForEach(block => NativeMemory.Free((void*)block));
        blocks.Clear();
        handles.ForEach(handle => handle.Free());
        handles.Clear();
    }

    public void Dispose() => Clear();
}
