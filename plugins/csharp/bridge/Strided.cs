namespace Ebertan.Bridge;

// Arrays whose elements lie a stride apart.
static unsafe class Strided
{
    public static T* At<T>(T* array, uint stride, uint index) where T : unmanaged =>
        (T*)((byte*)array + (nuint)stride * index);

    public delegate TResult Reader<T, TResult>(in T element);

    public static TResult[] Read<T, TResult>(T* array, uint stride, uint count, Reader<T, TResult> read)
        where T : unmanaged
    {
        var results = new TResult[count];
        for (uint index = 0; index < count; ++index)
        {
            results[index] = read(*At(array, stride, index));
        }
        return results;
    }
}
