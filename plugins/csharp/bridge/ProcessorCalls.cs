using System.Collections.Generic;
using System.Linq;
using Microsoft.CodeAnalysis;
using Microsoft.CodeAnalysis.CSharp.Syntax;
using Microsoft.CodeAnalysis.Diagnostics;

namespace Ebertan.Bridge;

// Finds what a script uses of .NET whose result depends on the processor, or on the system's maths library.
static class ProcessorCalls
{
    static readonly DiagnosticDescriptor Warning = new(
        "EBT0001", "Depends on the processor",
        "the result of {0} depends on the processor or the system, so a run may not repeat on another computer",
        "Ebertan", DiagnosticSeverity.Warning, isEnabledByDefault: true);

    // The system's maths library works these out.
    static readonly HashSet<string> Transcendental = Words("""
        Acos Acosh AcosPi Asin Asinh AsinPi Atan Atan2 Atan2Pi Atanh AtanPi Cbrt Cos Cosh Exp Exp10 Exp10M1 Exp2
        Exp2M1 ExpM1 Log Log10 Log10P1 Log2 Log2P1 LogP1 Pow RootN Sin SinCos Sinh Tan Tanh
        """);

    // These use the above, or fuse a multiplication with an addition where the processor can.
    static readonly HashSet<string> Geometric = Words("""
        Concatenate CreateFromAxisAngle CreateFromYawPitchRoll CreatePerspectiveFieldOfView
        CreatePerspectiveFieldOfViewLeftHanded CreateReflection CreateRotation CreateRotationX CreateRotationY
        CreateRotationZ CreateShadow CreateSkew Hypot Reflect Slerp Transform TransformNormal
        """);

    // But for those that `#pragma warning` silences.
    public static IEnumerable<Diagnostic> In(Compilation compilation) =>
        CompilationWithAnalyzers.GetEffectiveDiagnostics(AllIn(compilation), compilation)
            .Where(warning => !warning.IsSuppressed);

    static IEnumerable<Diagnostic> AllIn(Compilation compilation) =>
        from tree in compilation.SyntaxTrees
        let model = compilation.GetSemanticModel(tree)
        from node in tree.GetRoot().DescendantNodes()
        where node is SimpleNameSyntax or BinaryExpressionSyntax or AssignmentExpressionSyntax
        let member = model.GetSymbolInfo(node).Symbol
        where member is IMethodSymbol or IPropertySymbol && !member.Locations.Any(place => place.IsInSource)
        where DependsOnProcessor(member)
        select Diagnostic.Create(Warning, node.GetLocation(), $"{member.ContainingType.Name}.{NameOf(member)}");

    static HashSet<string> Words(string text) => [.. text.Split(' ', '\n', '\r')];

    static string NameOf(ISymbol member) => member.Name switch
    {
        "op_Multiply" => "Multiply",
        "op_Division" => "Divide",
        var name => name,
    };

    static bool DependsOnProcessor(ISymbol member)
    {
        (string type, string name) = (member.ContainingType?.Name ?? "", NameOf(member));
        string space = member.ContainingNamespace?.ToDisplayString() ?? "";
        if (space.StartsWith("System.Runtime.Intrinsics."))
        {
            return true;
        }
        bool isReal = type is "Math" or "MathF" or "Single" or "Double" or "Half" or "NFloat"
                      || type.EndsWith("Functions") || type.StartsWith("IFloatingPoint");
        bool isGeometry = type is "Quaternion" or "Plane"
                          || type.StartsWith("Vector") || type.StartsWith("Matrix");
        if (!space.StartsWith("System") || !(isReal || isGeometry))
        {
            return false;
        }
        return Transcendental.Contains(name) || (isGeometry && Geometric.Contains(name))
               || name is "Lerp" or "IsHardwareAccelerated"
               || name.EndsWith("Estimate") || name.EndsWith("Native")
               || (type, name) is ("Vector", "Count") or ("Vector4", "Cross") or ("Matrix4x4", "Invert")
               || (type is "Quaternion" or "Matrix4x4" && name is "Multiply" or "Divide"
                   && TakesTwoOfItsOwn(member));
    }

    static bool TakesTwoOfItsOwn(ISymbol member) => member is IMethodSymbol { Parameters: [_, var second] }
        && SymbolEqualityComparer.Default.Equals(second.Type, member.ContainingType);
}
