package daily
import ("testing";"fmt";"time";"strings")
func TestShow(t *testing.T){
 d0:=Parse("2026-12-25")
 for d:=d0-2;d<=d0;d++{
  fmt.Println(d)
  ls:=Locks(d)
  for r:=range 8{ s:=""
   for _,p:=range ls{
    for c:=range p.Key.Size(){ if r>=p.Key.Size(){s+=" "}else if p.Key.Bump(r,c){s+="#"}else{s+="."}}
    s+=" "
    for c:=range p.Lock.Size(){ if r>=p.Lock.Size(){s+=" "}else if !p.Lock.Bump(r,c){s+="o"}else{s+="."}}
    s+="  |  "}
   fmt.Println(strings.TrimRight(s," "))}
 }
 var worst time.Duration; st:=time.Now()
 var dist [5]map[string]bool
 var dec,gr,n [5][2]int
 for d:=d0;d<d0+365;d++{ a:=time.Now(); ls:=Locks(d); worst=max(worst,time.Since(a))
  for i,p:=range ls{ if dist[i]==nil{dist[i]=map[string]bool{}}; dist[i][p.Key.String()+p.Lock.String()]=true; f,x:=census(p); dec[i][f]+=x; gr[i][f]+=p.Lock.Grooves(); n[i][f]++}}
 fmt.Println(time.Since(st)/365,worst)
 for i:=range 5{ fmt.Println(len(dist[i]),n[i]); for f:=range 2{ if n[i][f]>0 {fmt.Printf("  %.1f %.1f\n",float64(dec[i][f])/float64(n[i][f]),float64(gr[i][f])/float64(n[i][f]))}}}
}
