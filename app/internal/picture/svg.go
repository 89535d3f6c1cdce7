package picture

import (
	"fmt"
	"html"
	"strings"
)

// SVG returns the scene as a file.
func (s Scene) SVG(title string) string {
	var out strings.Builder
	scale := max(s.Scale, 1)
	fmt.Fprintf(&out, `<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" viewBox="0 0 %d %d" font-family="sans-serif" text-anchor="middle">`+"\n",
		scale*s.Width, scale*s.Height, s.Width, s.Height)
	fmt.Fprintf(&out, "<title>%s</title>\n"+`<rect width="100%%" height="100%%" fill="#fff"/>`+"\n", html.EscapeString(title))
	for _, panel := range s.Panels {
		fmt.Fprintf(&out, `<svg x="%d" y="%d" width="%[3]d" height="%[3]d" viewBox="%s">`+"\n", panel.X, panel.Y,
			panel.Side, panel.ViewBox())
		for _, layer := range panel.Layers {
			writeShapes(&out, layer)
			writeLabels(&out, layer, "bold")
		}
		out.WriteString("</svg>\n")
	}
	writeLabels(&out, s.captionLayer(), "normal")
	return out.String() + "</svg>\n"
}

func writeShapes(out *strings.Builder, layer Layer) {
	path, rgba := layer.Path(), layer.lightColour()
	if path == "" {
		return
	}
	paint := fmt.Sprintf(`fill="#%06x"`, rgba>>8)
	if layer.Stroke > 0 {
		paint = fmt.Sprintf(`fill="none" stroke="#%06x" stroke-width="%g" stroke-linecap="round"`, rgba>>8, layer.Stroke)
	}
	// Drawing programs support an opacity attribute more widely than #RRGGBBAA colours.
	fmt.Fprintf(out, `<path %s opacity="%.2g" d="%s"/>`+"\n", paint, float64(rgba&0xff)/0xff, path)
}

func writeLabels(out *strings.Builder, layer Layer, weight string) {
	if len(layer.Labels) == 0 {
		return
	}
	fmt.Fprintf(out, `<g fill="#%06x" font-size="%.3g" font-weight="%s">`+"\n", layer.lightColour()>>8,
		layer.FontSize, weight)
	// Slide programs ignore dominant-baseline, so the text is centred by moving its baseline down.
	drop := int(0.35*layer.FontSize + 0.5)
	for _, label := range layer.Labels {
		fmt.Fprintf(out, `<text x="%d" y="%d">%s</text>`+"\n", label.X, label.Y+drop, html.EscapeString(label.Text))
	}
	out.WriteString("</g>\n")
}
